package dev.kindsmith.example.policy.v1beta1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Map;
import java.util.Optional;

/** How much of a budget is left. */
@K8sOutput
@K8sPatch
interface PodDisruptionBudgetStatusDef {

  /** The generation that these counts are about. */
  Optional<Long> observedGeneration();

  /** When each pod's eviction was granted, until the controller sees it go. */
  Map<String, Time> disruptedPods();

  /** How many more pods may be evicted now. */
  int disruptionsAllowed();

  /** Covered pods that are healthy. */
  int currentHealthy();

  /** The fewest healthy pods that the budget allows. */
  int desiredHealthy();

  /** Covered pods in all. */
  int expectedPods();
}
