package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import java.util.List;
import java.util.Optional;

/** What the controller last saw of a deployment. */
@K8sOutput
@K8sPatch
interface DeploymentStatusDef {

  /** The generation that these counts are about. */
  Optional<Long> observedGeneration();

  /** Live pods of any revision. */
  Optional<Integer> replicas();

  /** Live pods of the current revision. */
  Optional<Integer> updatedReplicas();

  /** Pods that are ready. */
  Optional<Integer> readyReplicas();

  /** Pods that have been ready for long enough. */
  Optional<Integer> availableReplicas();

  /** How many more pods must become available. */
  Optional<Integer> unavailableReplicas();

  /** The controller's findings, one for each type. */
  @ListKeys("type")
  List<DeploymentConditionDef> conditions();

  /** Salts the template's hash after two replica sets got one name. */
  Optional<Integer> collisionCount();
}
