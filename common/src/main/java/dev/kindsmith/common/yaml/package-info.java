/**
 * YAML and JSON text as kubectl reads it, to and from plain values: maps, lists, strings, numbers,
 * booleans and null.
 */
@NullMarked
package dev.kindsmith.common.yaml;

import org.jspecify.annotations.NullMarked;
