/**
 * Checks plain JSON values against facets as an API server would: defaults at compile time, and
 * objects at run time.
 */
@NullMarked
package dev.kindsmith.common.admit;

import org.jspecify.annotations.NullMarked;
