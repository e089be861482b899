/**
 * Kubernetes values, and what reads, writes and patches generated objects. Start at {@link
 * K8sJson}.
 */
@NullMarked
package dev.kindsmith;

import org.jspecify.annotations.NullMarked;
