/** The values that a rule computes with, beyond those that CEL itself has. */
@NullMarked
package dev.kindsmith.cel.value;

import org.jspecify.annotations.NullMarked;
