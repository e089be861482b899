package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** One finding about a stateful set. */
@K8sOutput
@K8sPatch
interface StatefulSetConditionDef {

  /** The question. */
  String type();

  /** {@code True}, {@code False} or {@code Unknown}. */
  String status();

  /** When the status last changed. */
  Optional<Time> lastTransitionTime();

  /** Why, for programs. */
  Optional<String> reason();

  /** Why, for people. */
  Optional<String> message();
}
