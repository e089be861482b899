/** From JSON text, or from a user's parser, to stored values. */
@NullMarked
package dev.kindsmith.internal.json.read;

import org.jspecify.annotations.NullMarked;
