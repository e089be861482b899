package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** What a claim asks for. */
@K8sOutput
@K8sPatch
interface ResourceClaimSpecDef {

  /** The class, which picks the driver. */
  String resourceClassName();

  /** An object with details for the driver. */
  Optional<ResourceClaimParametersReferenceDef> parametersRef();

  /** {@code Immediate} or {@code WaitForFirstConsumer}. */
  Optional<String> allocationMode();
}
