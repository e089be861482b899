package dev.kindsmith.example.operator;

import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.Immutable;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Rule;

/** What to run. A server checks only the version that is written, so the rules are here too. */
@K8sOutput
interface OldDatabaseSpecDef {
  /** The major version of Valkey. */
  @Minimum(7)
  @Rule(value = "self >= oldSelf", message = "an older version cannot read the data")
  int version();

  /** How many servers to run besides the primary. */
  @Minimum(0)
  @Maximum(8)
  int replicas();

  /** The size of each server's volume. */
  @Immutable
  Quantity storage();
}
