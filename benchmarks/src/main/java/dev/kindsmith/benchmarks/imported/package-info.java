/** The custom resource that the benchmarks read. */
@K8sImport("route.yaml")
@NullMarked
package dev.kindsmith.benchmarks.imported;

import dev.kindsmith.annotation.K8sImport;
import org.jspecify.annotations.NullMarked;
