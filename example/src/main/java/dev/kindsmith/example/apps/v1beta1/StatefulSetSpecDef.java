package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.List;
import java.util.Optional;

/** What a stateful set should be running. */
@K8sOutput
@K8sPatch
interface StatefulSetSpecDef {

  /** How many pods to run. */
  Optional<Integer> replicas();

  /** Which pods belong to the set. */
  Optional<LabelSelector> selector();

  /** What each pod is made from. */
  PodTemplateSpec template();

  /** The claims that each pod gets a copy of. */
  List<PersistentVolumeClaim> volumeClaimTemplates();

  /** The service under which the pods get their host names. */
  String serviceName();

  /** {@code OrderedReady} or {@code Parallel}. */
  Optional<String> podManagementPolicy();

  /** How pods take up a new template. */
  Optional<StatefulSetUpdateStrategyDef> updateStrategy();

  /** How many old revisions to keep. */
  Optional<Integer> revisionHistoryLimit();
}
