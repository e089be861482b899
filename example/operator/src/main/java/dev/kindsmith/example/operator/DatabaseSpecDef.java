package dev.kindsmith.example.operator;

import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Rule;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpecPatch;
import java.util.Optional;

/** What to run. */
@K8sPatch
@Rule(
    value = "self.maxUnavailable <= self.servers",
    message = "maxUnavailable cannot exceed servers")
interface DatabaseSpecDef {
  /** The major version of Valkey. */
  @Minimum(7)
  @Rule(value = "self >= oldSelf", message = "an older version cannot read the data")
  int version();

  /** How many separate primaries to run, over which clients spread their keys. */
  @Minimum(1)
  @Maximum(10)
  @Default("1")
  Optional<Integer> shards();

  /** How many servers each shard has. The first is its primary. */
  @Minimum(1)
  @Maximum(9)
  int servers();

  /** How many servers the draining of nodes may stop at once. */
  @Minimum(0)
  @Default("1")
  Optional<Integer> maxUnavailable();

  /** The size of each server's volume. */
  @Immutable
  Quantity storage();

  /** Whether the volumes outlive the Database. */
  Optional<Boolean> keepData();

  /** A Secret with the key {@code password}. Without one, a password is generated. */
  Optional<String> passwordSecret();

  /** The name of a port in the pod template, for Prometheus to scrape. */
  Optional<String> metricsPort();

  /** Laid over the operator's own pod template, whose container is called {@code valkey}. */
  Optional<PodTemplateSpecPatch> podTemplate();
}
