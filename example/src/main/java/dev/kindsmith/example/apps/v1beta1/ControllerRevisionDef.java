package dev.kindsmith.example.apps.v1beta1;

import dev.kindsmith.JsonValue;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import java.util.Optional;

/** A frozen snapshot of a controller's template, kept for rollbacks. */
@K8sResource(group = "apps", version = "v1beta1")
@K8sOutput
@K8sPatch
interface ControllerRevisionDef {

  /** The snapshot, in whatever form the controller chose. */
  Optional<JsonValue> data();

  /** The snapshot's place in the history. */
  long revision();
}
