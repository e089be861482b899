package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** What must still be true of an object for a request to go ahead. */
@K8sOutput(constructor = false)
@K8sPatch
interface PreconditionsDef {
  /** The object must have this UID. */
  Optional<String> uid();

  /** The object must have this resource version. */
  Optional<String> resourceVersion();
}
