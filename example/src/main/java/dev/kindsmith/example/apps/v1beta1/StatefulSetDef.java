package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Runs pods that each keep a name and storage of their own. */
@K8sResource(group = "apps", version = "v1beta1")
@K8sOutput
@K8sPatch
interface StatefulSetDef {

  /** What should be running. */
  Optional<StatefulSetSpecDef> spec();

  /** What the controller last saw. */
  @ReadOnly
  Optional<StatefulSetStatusDef> status();
}
