package dev.kindsmith.example.resource.v1alpha1;

import dev.kindsmith.JsonValue;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** An allocated resource. */
@K8sOutput
@K8sPatch
interface AllocationResultDef {

  /** The driver's note to its own node plugin. */
  Optional<String> resourceHandle();

  /** The nodes that can reach it; absent means all. */
  Optional<JsonValue> availableOnNodes();

  /** Whether several consumers may use it at once. */
  Optional<Boolean> shareable();
}
