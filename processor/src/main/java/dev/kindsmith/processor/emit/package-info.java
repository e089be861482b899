/** Writes Java source from the model. */
@NullMarked
package dev.kindsmith.processor.emit;

import org.jspecify.annotations.NullMarked;
