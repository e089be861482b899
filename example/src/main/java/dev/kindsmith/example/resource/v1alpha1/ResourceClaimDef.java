package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Asks a driver for a resource, such as a device. */
@K8sResource(group = "resource.k8s.io", version = "v1alpha1")
@K8sOutput
@K8sPatch
interface ResourceClaimDef {

  /** What is wanted. */
  ResourceClaimSpecDef spec();

  /** What was granted, and to whom. */
  @ReadOnly
  Optional<ResourceClaimStatusDef> status();
}
