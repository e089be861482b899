/** What {@code @K8sOperator} writes: the folder that installs an operator, and its errors. */
@NullMarked
package dev.kindsmith.processor.operator;

import org.jspecify.annotations.NullMarked;
