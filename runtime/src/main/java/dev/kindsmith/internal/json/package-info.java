/** Between stored values and JSON text, on Jackson's streaming core. */
@NullMarked
package dev.kindsmith.internal.json;

import org.jspecify.annotations.NullMarked;
