/** Converts between the versions of a kind, and remembers what a version cannot hold. */
@NullMarked
package dev.kindsmith.internal.conversion;

import org.jspecify.annotations.NullMarked;
