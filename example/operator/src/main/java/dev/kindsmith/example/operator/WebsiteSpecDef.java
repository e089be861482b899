package dev.kindsmith.example.operator;

import dev.kindsmith.Quantity;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Minimum;
import java.util.Optional;

/** What to run. */
@K8sPatch
interface WebsiteSpecDef {
  /** A container image that serves HTTP on port 8080. */
  String image();

  /** How many servers to run. Leave it out to let an autoscaler decide. */
  @Minimum(0)
  Optional<Integer> replicas();

  /** The processor time to reserve for each server. */
  Optional<Quantity> cpu();
}
