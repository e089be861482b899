package dev.kindsmith.tests.release.fixture;

import dev.kindsmith.annotation.AtMostOneOf;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sPatch;
import java.time.Duration;
import java.util.Optional;

/** The sorts of field whose table needs the second format. */
@K8sOutput(beanNames = true)
@K8sPatch
@AtMostOneOf({"timeout", "seconds"})
interface TuningDef {
  Optional<Duration> getTimeout();

  /**
   * The timeout as a number.
   *
   * @deprecated a duration says its unit
   */
  @Deprecated(since = "v2", forRemoval = true)
  Optional<Integer> getSeconds();

  Optional<PartPatch> getOverride();
}
