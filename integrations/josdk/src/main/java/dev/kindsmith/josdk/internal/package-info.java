/** Internal: the caches, writes and finalizers behind the Operator SDK adapter. */
@NullMarked
package dev.kindsmith.josdk.internal;

import org.jspecify.annotations.NullMarked;
