/** The parts of single values: why one does not fit, limits, times, spellings and enums. */
@NullMarked
package dev.kindsmith.internal.value;

import org.jspecify.annotations.NullMarked;
