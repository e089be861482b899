package dev.kindsmith.meta.v1;

import dev.kindsmith.Time;
import dev.kindsmith.annotation.Allowed;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Pattern;
import dev.kindsmith.annotation.Size;
import dev.kindsmith.common.compat.ConditionLimits;
import java.util.Optional;

/** A controller's answer to one question about an object, such as whether it is ready. */
@K8sOutput(constructor = false)
@K8sPatch
interface ConditionDef {
  /** The question, such as {@code Ready}. */
  @Pattern(ConditionLimits.TYPE_PATTERN)
  @Size(max = ConditionLimits.TYPE_LENGTH)
  String type();

  /** {@code True}, {@code False} or {@code Unknown}. */
  @Allowed({"True", "False", "Unknown"})
  String status();

  /** The generation that the answer is about. */
  @Minimum(0)
  Optional<Long> observedGeneration();

  /** When the answer last changed. */
  Time lastTransitionTime();

  /** Why, as one CamelCase word for programs. */
  @Pattern(ConditionLimits.REASON_PATTERN)
  @Size(min = 1, max = ConditionLimits.REASON_LENGTH)
  String reason();

  /** Why, for people. May be empty. */
  @Size(max = ConditionLimits.MESSAGE_LENGTH)
  String message();
}
