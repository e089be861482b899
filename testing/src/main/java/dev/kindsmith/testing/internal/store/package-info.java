/** Objects with their versions and recent history: the part that etcd plays for a server. */
@NullMarked
package dev.kindsmith.testing.internal.store;

import org.jspecify.annotations.NullMarked;
