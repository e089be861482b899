/** Judges a model before anything is written from it. */
@NullMarked
package dev.kindsmith.processor.check;

import org.jspecify.annotations.NullMarked;
