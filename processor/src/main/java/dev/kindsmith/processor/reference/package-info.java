/** What is written about each CRD for the people who use it: JSON Schemas and an API reference. */
@NullMarked
package dev.kindsmith.processor.reference;

import org.jspecify.annotations.NullMarked;
