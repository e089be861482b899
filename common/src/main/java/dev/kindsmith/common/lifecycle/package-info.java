/** When Kubernetes introduced, deprecated and removed its built-in kinds and fields. */
@NullMarked
package dev.kindsmith.common.lifecycle;

import org.jspecify.annotations.NullMarked;
