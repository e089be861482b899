/** The peer's side of the import benchmark. */
@NullMarked
package dev.kindsmith.benchmarks.generator;

import org.jspecify.annotations.NullMarked;
