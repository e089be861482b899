/** Reads CRDs and OpenAPI documents into shapes. */
@NullMarked
package dev.kindsmith.processor.importer.reading;

import org.jspecify.annotations.NullMarked;
