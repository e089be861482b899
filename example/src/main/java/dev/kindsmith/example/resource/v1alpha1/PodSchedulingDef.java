package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Where the scheduler and resource drivers agree on a node for one pod. */
@K8sResource(group = "resource.k8s.io", version = "v1alpha1")
@K8sOutput
@K8sPatch
interface PodSchedulingDef {

  /** The scheduler's side. */
  PodSchedulingSpecDef spec();

  /** The drivers' side. */
  @ReadOnly
  Optional<PodSchedulingStatusDef> status();
}
