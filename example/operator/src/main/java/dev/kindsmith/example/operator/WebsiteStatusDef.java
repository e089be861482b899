package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.K8sPatch;
import java.util.Optional;

/** How far the servers have got. */
@K8sPatch
interface WebsiteStatusDef {
  /** The generation of the Website that this status is about. */
  long observedGeneration();

  /** Whether every server runs the present spec. */
  boolean ready();

  /** What is missing, while the Website is not ready. */
  Optional<String> reason();
}
