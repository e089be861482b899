/** An operator that runs a web server for each Website, and writes only what has changed. */
@NullMarked
package dev.kindsmith.example.operator;

import org.jspecify.annotations.NullMarked;
