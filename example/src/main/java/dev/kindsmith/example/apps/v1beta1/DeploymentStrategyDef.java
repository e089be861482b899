package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** How a deployment replaces its pods. */
@K8sOutput
@K8sPatch
interface DeploymentStrategyDef {

  /** {@code RollingUpdate} or {@code Recreate}. */
  Optional<String> type();

  /** The pace of a rolling update. */
  Optional<RollingUpdateDeploymentDef> rollingUpdate();
}
