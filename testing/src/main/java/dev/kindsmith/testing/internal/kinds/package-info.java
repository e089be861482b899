/** The kinds that are served, and what a server knows of each beyond its schema. */
@NullMarked
package dev.kindsmith.testing.internal.kinds;

import org.jspecify.annotations.NullMarked;
