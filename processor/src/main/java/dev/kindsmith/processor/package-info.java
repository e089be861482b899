/** The annotation processor, and the steps that lead from each annotation to its output. */
@NullMarked
package dev.kindsmith.processor;

import org.jspecify.annotations.NullMarked;
