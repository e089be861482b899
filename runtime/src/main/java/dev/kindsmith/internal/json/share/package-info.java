/** Makes the equal values that a read meets one instance. */
@NullMarked
package dev.kindsmith.internal.json.share;

import org.jspecify.annotations.NullMarked;
