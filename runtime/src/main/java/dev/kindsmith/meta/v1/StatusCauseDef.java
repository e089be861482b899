package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** One thing that was wrong with a request. */
@K8sOutput(constructor = false)
@K8sPatch
interface StatusCauseDef {
  /** The sort of fault, such as {@code FieldValueInvalid}. */
  Optional<String> reason();

  /** The fault, for people. */
  Optional<String> message();

  /** The path of the field at fault. */
  Optional<String> field();
}
