/**
 * The built-in API of Kubernetes, with one package for each group and version. {@code Kinds.ALL}
 * lists its kinds.
 */
@K8sImport("kubernetes.json")
@NullMarked
package dev.kindsmith.kubernetes;

import dev.kindsmith.annotation.K8sImport;
import org.jspecify.annotations.NullMarked;
