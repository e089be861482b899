package dev.kindsmith.meta.v1;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.Wire;
import java.util.Optional;

/** Where a list stands in the server's history, and how to get its next page. */
@K8sOutput(constructor = false)
@K8sPatch
interface ListMetaDef {
  /**
   * The list's URL path.
   *
   * @deprecated Current servers leave it out.
   */
  @Deprecated
  Optional<String> selfLink();

  /** The point from which a watch can follow this list. */
  Optional<String> resourceVersion();

  /** Send this back for the next page. Absent or empty on the last one. */
  @Wire("continue")
  Optional<String> continue_();

  /** An estimate of the items on later pages. */
  Optional<Long> remainingItemCount();
}
