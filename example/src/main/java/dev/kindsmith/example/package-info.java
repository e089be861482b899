/** A small program on the declarations in the packages below. */
@NullMarked
package dev.kindsmith.example;

import org.jspecify.annotations.NullMarked;
