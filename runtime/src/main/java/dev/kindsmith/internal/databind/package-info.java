/** What lets a user's own mapper read and write generated objects. */
@NullMarked
package dev.kindsmith.internal.databind;

import org.jspecify.annotations.NullMarked;
