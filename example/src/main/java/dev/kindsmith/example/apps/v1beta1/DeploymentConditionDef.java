package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** One finding about a deployment. */
@K8sOutput
@K8sPatch
interface DeploymentConditionDef {

  /** The question, such as {@code Available}. */
  String type();

  /** {@code True}, {@code False} or {@code Unknown}. */
  String status();

  /** When the finding was last written. */
  Optional<Time> lastUpdateTime();

  /** When the status last changed. */
  Optional<Time> lastTransitionTime();

  /** Why, for programs. */
  Optional<String> reason();

  /** Why, for people. */
  Optional<String> message();
}
