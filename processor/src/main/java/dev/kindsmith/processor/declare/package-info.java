/** Reads annotated interfaces, and the classes generated from them earlier, into the model. */
@NullMarked
package dev.kindsmith.processor.declare;

import org.jspecify.annotations.NullMarked;
