package dev.kindsmith.example.policy.v1;

import dev.kindsmith.IntOrString;
import dev.kindsmith.annotation.AtMostOneOf;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.Optional;

/** A limit on evictions. Give one of the two bounds. */
@K8sOutput
@K8sPatch
@AtMostOneOf({"minAvailable", "maxUnavailable"})
interface PodDisruptionBudgetSpecDef {

  /** How many pods, or what percentage, must stay up. */
  Optional<IntOrString> minAvailable();

  /** The pods that the limit covers. */
  Optional<LabelSelector> selector();

  /** How many pods, or what percentage, may be down. */
  Optional<IntOrString> maxUnavailable();

  /** For pods that are not ready: {@code IfHealthyBudget} or {@code AlwaysAllow}. */
  Optional<String> unhealthyPodEvictionPolicy();
}
