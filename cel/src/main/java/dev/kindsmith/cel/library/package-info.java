/** The functions that a 1.34 server gives a CRD's rules, declared and bound for {@code dev.cel}. */
@NullMarked
package dev.kindsmith.cel.library;

import org.jspecify.annotations.NullMarked;
