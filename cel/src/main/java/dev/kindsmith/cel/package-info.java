/** Runs a schema's CEL rules. Not an API: with this jar present, {@code Validation} finds it. */
@NullMarked
package dev.kindsmith.cel;

import org.jspecify.annotations.NullMarked;
