/** How generated objects are stored, linked, read and written. Not an API. */
@NullMarked
package dev.kindsmith.internal;

import org.jspecify.annotations.NullMarked;
