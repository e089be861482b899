/**
 * The types that every API group shares: object and list metadata, selectors, conditions and
 * status.
 */
@NullMarked
package dev.kindsmith.meta.v1;

import org.jspecify.annotations.NullMarked;
