package dev.kindsmith.testing.internal.kinds;

import dev.kindsmith.JsonValue;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Serves namespaces when no registry has them, so that the built-in API is no dependency. */
@K8sResource(group = "", version = "v1", kind = "Namespace", namespaced = false)
interface BareNamespaceDef {
  Optional<JsonValue> spec();

  @ReadOnly
  Optional<JsonValue> status();
}
