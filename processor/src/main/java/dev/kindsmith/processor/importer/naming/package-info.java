/** Names the packages, classes and accessors of an import. */
@NullMarked
package dev.kindsmith.processor.importer.naming;

import org.jspecify.annotations.NullMarked;
