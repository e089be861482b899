/**
 * What every stage of an import works with: the request, its problems, and shapes. A shape is one
 * object schema at one path.
 */
@NullMarked
package dev.kindsmith.processor.importer.shape;

import org.jspecify.annotations.NullMarked;
