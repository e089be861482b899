/** The processor's dealings with the compiler: rounds, annotations, messages and files. */
@NullMarked
package dev.kindsmith.processor.compiler;

import org.jspecify.annotations.NullMarked;
