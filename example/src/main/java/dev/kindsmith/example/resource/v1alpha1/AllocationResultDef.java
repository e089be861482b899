package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.kubernetes.core.v1.NodeSelector;
import java.util.Optional;

/** An allocated resource. */
@K8sOutput
@K8sPatch
interface AllocationResultDef {

  /** The driver's note to its own node plugin. */
  Optional<String> resourceHandle();

  /** The nodes that can reach it; absent means all. */
  Optional<NodeSelector> availableOnNodes();

  /** Whether several consumers may use it at once. */
  Optional<Boolean> shareable();
}
