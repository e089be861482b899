package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.IntOrString;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** The pace of a rolling update, in pods or as a percentage. */
@K8sOutput
@K8sPatch
interface RollingUpdateDeploymentDef {

  /** How far availability may dip. */
  Optional<IntOrString> maxUnavailable();

  /** How many extra pods may exist. */
  Optional<IntOrString> maxSurge();
}
