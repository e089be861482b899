/**
 * Turns CRDs and OpenAPI documents into models. Files give roots, roots give shapes, identical
 * shapes are shared, and what is left is named. No compiler types appear here.
 */
@NullMarked
package dev.kindsmith.processor.importer;

import org.jspecify.annotations.NullMarked;
