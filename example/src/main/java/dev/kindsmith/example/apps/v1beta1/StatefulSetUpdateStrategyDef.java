package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** How a stateful set's pods take up a new template. */
@K8sOutput
@K8sPatch
interface StatefulSetUpdateStrategyDef {

  /** {@code RollingUpdate} or {@code OnDelete}. */
  Optional<String> type();

  /** How far a rolling update goes. */
  Optional<RollingUpdateStatefulSetStrategyDef> rollingUpdate();
}
