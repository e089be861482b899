/** One operator written twice, and the program that measures either. */
@NullMarked
package dev.kindsmith.benchmarks.operator;

import org.jspecify.annotations.NullMarked;
