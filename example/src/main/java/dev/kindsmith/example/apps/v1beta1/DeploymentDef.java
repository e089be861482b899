package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Keeps a number of identical pods running, and replaces them gradually. */
@K8sResource(group = "apps", version = "v1beta1")
@K8sOutput
@K8sPatch
interface DeploymentDef {

  /** What should be running. */
  Optional<DeploymentSpecDef> spec();

  /** What the controller last saw. */
  @ReadOnly
  Optional<DeploymentStatusDef> status();
}
