package dev.kindsmith.testing.internal.kinds;

import dev.kindsmith.JsonValue;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import java.util.Optional;

/** What the scale subresource reads and writes, for any kind. */
@K8sResource(group = "autoscaling", version = "v1", kind = "Scale")
interface ReplicaScaleDef {
  Optional<ScaleSpecDef> spec();

  Optional<JsonValue> status();

  /** By this name it is known to leave out 0 replicas, as Go does. */
  @K8sOutput
  interface ScaleSpecDef {
    Optional<Integer> replicas();
  }
}
