/** Parses and type-checks an expression against its place in a schema, as a server does. */
@NullMarked
package dev.kindsmith.cel.compile;

import org.jspecify.annotations.NullMarked;
