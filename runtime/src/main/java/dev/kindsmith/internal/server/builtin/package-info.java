/**
 * A server's defaults and checks for built-in types. It runs the rows of {@code common}'s tables,
 * and has code for the relations between fields, which no row can say. Findings have the paths that
 * a server gives, even where those name a field of Go's that JSON lacks.
 */
@NullMarked
package dev.kindsmith.internal.server.builtin;

import org.jspecify.annotations.NullMarked;
