package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.RetainKeys;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.Optional;

/** What a deployment should be running. */
@K8sOutput
@K8sPatch
interface DeploymentSpecDef {

  /** How many pods to run. */
  Optional<Integer> replicas();

  /** Which pods belong to the deployment. */
  Optional<LabelSelector> selector();

  /** What each pod is made from. */
  PodTemplateSpec template();

  /** How old pods give way to new ones. */
  @RetainKeys
  Optional<DeploymentStrategyDef> strategy();

  /** How long a pod must stay ready to count as available. */
  Optional<Integer> minReadySeconds();

  /** How many old replica sets to keep. */
  Optional<Integer> revisionHistoryLimit();

  /** Whether changes to the template are held back. */
  Optional<Boolean> paused();

  /** Asks for a return to an earlier revision. */
  Optional<RollbackConfigDef> rollbackTo();

  /** How long a rollout may stall before it is reported as failed. */
  Optional<Integer> progressDeadlineSeconds();
}
