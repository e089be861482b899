package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.ListKeys;
import java.util.List;
import java.util.Optional;

/** What the controller last saw of a stateful set. */
@K8sOutput
@K8sPatch
interface StatefulSetStatusDef {

  /** The generation that these counts are about. */
  Optional<Long> observedGeneration();

  /** Pods that exist. */
  int replicas();

  /** Pods that are ready. */
  Optional<Integer> readyReplicas();

  /** Pods of the current revision. */
  Optional<Integer> currentReplicas();

  /** Pods of the update revision. */
  Optional<Integer> updatedReplicas();

  /** The revision that a rollout started from. */
  Optional<String> currentRevision();

  /** The revision that a rollout is heading for. */
  Optional<String> updateRevision();

  /** Salts the template's hash after two revisions got one name. */
  Optional<Integer> collisionCount();

  /** The controller's findings, one for each type. */
  @ListKeys("type")
  List<StatefulSetConditionDef> conditions();
}
