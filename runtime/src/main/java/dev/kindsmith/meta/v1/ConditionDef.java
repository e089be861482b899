package dev.kindsmith.meta.v1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** A controller's answer to one question about an object, such as whether it is ready. */
@K8sOutput(constructor = false)
@K8sPatch
interface ConditionDef {
  /** The question, such as {@code Ready}. */
  String type();

  /** {@code True}, {@code False} or {@code Unknown}. */
  String status();

  /** The generation that the answer is about. */
  Optional<Long> observedGeneration();

  /** When the answer last changed. */
  Time lastTransitionTime();

  /** Why, as one CamelCase word for programs. */
  String reason();

  /** Why, for people. May be empty. */
  String message();
}
