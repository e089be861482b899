package dev.kindsmith.pulumi.kinds;

import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sPatch;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Wire;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A kind with each form that accessors convert, at the top and below it. */
@K8sResource(group = "example.com", version = "v1")
@K8sPatch
public record PlanDef(
    Optional<Spec> spec,
    Set<LocalDate> holidays,
    Map<Tier, Integer> seats,
    @Nullable URI home,
    @Default("3") int copies) {
  public enum Tier {
    GOLD,
    @Wire("very-basic")
    BASIC
  }

  record Spec(
      Set<String> zones,
      Map<Tier, Quota> quotas,
      Map<String, Map<Tier, Integer>> shares,
      @Nullable LocalDate until,
      Optional<Instant> since,
      Optional<byte[]> key,
      Optional<Source> source) {}

  record Quota(int pods) {}

  sealed interface Source {
    record Git(URI url) implements Source {}

    record Bucket(String name) implements Source {}
  }
}
