/** A declaration as Java has it: its members, their types and their comments. */
@NullMarked
package dev.kindsmith.processor.declare.source;

import org.jspecify.annotations.NullMarked;
