/**
 * Plain JSON values (maps, lists, strings, numbers, booleans and null), their paths and their
 * equality.
 */
@NullMarked
package dev.kindsmith.common.value;

import org.jspecify.annotations.NullMarked;
