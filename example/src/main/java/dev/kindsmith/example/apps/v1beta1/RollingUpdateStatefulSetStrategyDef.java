package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** How far a rolling update goes. */
@K8sOutput
@K8sPatch
interface RollingUpdateStatefulSetStrategyDef {

  /** Pods numbered below this keep the old template. */
  Optional<Integer> partition();
}
