package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.CrdVersion;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Rule;
import java.util.Optional;

/** A Valkey primary and its read-only replicas, in the older form. */
@K8sResource(group = "operator.example.com", version = "v1alpha1", kind = "Database")
@CrdVersion(deprecationWarning = "Use operator.example.com/v1.")
@Rule(
    value = "self.metadata.name.matches('^[a-z][-a-z0-9]{0,51}$')",
    message =
        "the name must suit a Service and a StatefulSet: a letter first, no dots, and at most 52 characters")
interface OldDatabaseDef {
  OldDatabaseSpecDef spec();

  @ReadOnly
  Optional<DatabaseStatusDef> status();
}
