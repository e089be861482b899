/**
 * What a change to a CRD breaks. It compares CRDs as plain values, since that is all that a server
 * sees, and since the earlier one may come from any generator.
 */
@NullMarked
package dev.kindsmith.common.compat;

import org.jspecify.annotations.NullMarked;
