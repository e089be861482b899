package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.Atomic;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.List;
import java.util.Optional;

/** The particulars of a status. Which are present depends on its reason. */
@K8sOutput(constructor = false)
@K8sPatch
interface StatusDetailsDef {
  /** The name of the object concerned. */
  Optional<String> name();

  /** Its API group. */
  Optional<String> group();

  /** Its kind, or for some reasons its plural. */
  Optional<String> kind();

  /** Its UID. */
  Optional<String> uid();

  /** One entry for each thing that was wrong. */
  @Atomic
  List<StatusCauseDef> causes();

  /** How long to wait before trying again. */
  Optional<Integer> retryAfterSeconds();
}
