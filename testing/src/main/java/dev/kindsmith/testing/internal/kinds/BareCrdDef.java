package dev.kindsmith.testing.internal.kinds;

import dev.kindsmith.JsonValue;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import java.util.Optional;

/** Serves CRDs when no registry has them, so that the built-in API is no dependency. */
@K8sResource(
    group = "apiextensions.k8s.io",
    version = "v1",
    kind = "CustomResourceDefinition",
    namespaced = false)
interface BareCrdDef {
  Optional<JsonValue> spec();

  @ReadOnly
  Optional<JsonValue> status();
}
