/** Decides which shapes can share a class, and which are copies of an existing one. */
@NullMarked
package dev.kindsmith.processor.importer.sharing;

import org.jspecify.annotations.NullMarked;
