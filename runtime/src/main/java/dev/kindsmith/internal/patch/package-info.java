/** The patch formats, worked out on plain JSON trees beside a type's schema. */
@NullMarked
package dev.kindsmith.internal.patch;

import org.jspecify.annotations.NullMarked;
