package dev.kindsmith.example.policy.v1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Limits how many pods may be evicted at once. */
@K8sResource(group = "policy", version = "v1")
@K8sOutput
@K8sPatch
interface PodDisruptionBudgetDef {

  /** The limit. */
  Optional<PodDisruptionBudgetSpecDef> spec();

  /** How much room is left. */
  @ReadOnly
  Optional<PodDisruptionBudgetStatusDef> status();
}
