package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.ConversionWebhook;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.PrinterColumn;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.annotation.Rule;
import java.util.Optional;

/** Shards of Valkey, each a primary with its read-only replicas. */
@K8sResource(group = "operator.example.com", version = "v1")
@K8sPatch
@K8sCrd(
    shortNames = "db",
    baseline = "released/databases.yaml",
    versions = OldDatabaseDef.class,
    conversion =
        @ConversionWebhook(
            service = "databases-webhooks",
            namespace = "databases-system",
            path = "/convert"))
@Rule(
    value = "self.metadata.name.matches('^[a-z][-a-z0-9]{0,51}$')",
    message =
        "the name must suit a Service and a StatefulSet: a letter first, no dots, and at most 52 characters")
@Rule(
    value = "!has(self.spec.shards) || self.spec.shards == 1 || size(self.metadata.name) <= 49",
    message = "with several shards, the name can have at most 49 characters")
@PrinterColumn(name = "Ready", path = ".status.conditions[?(@.type==\"Ready\")].status")
@PrinterColumn(name = "Servers", path = ".status.readyServers")
interface DatabaseDef {
  DatabaseSpecDef spec();

  @ReadOnly
  Optional<DatabaseStatusDef> status();
}
