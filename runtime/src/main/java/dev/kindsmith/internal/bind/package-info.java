/** Between stored values and Java's: map views, equality, printing, conversions and edits. */
@NullMarked
package dev.kindsmith.internal.bind;

import org.jspecify.annotations.NullMarked;
