/** From stored values to JSON text, or to a user's generator. */
@NullMarked
package dev.kindsmith.internal.json.write;

import org.jspecify.annotations.NullMarked;
