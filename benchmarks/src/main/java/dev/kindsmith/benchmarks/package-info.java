/** Measures Kindsmith beside its peers. Each class named after a measure prints one table. */
@NullMarked
package dev.kindsmith.benchmarks;

import org.jspecify.annotations.NullMarked;
