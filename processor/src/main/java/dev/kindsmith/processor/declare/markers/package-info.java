/** Turns the annotations on a declaration, ours and other libraries', into facets. */
@NullMarked
package dev.kindsmith.processor.declare.markers;

import org.jspecify.annotations.NullMarked;
