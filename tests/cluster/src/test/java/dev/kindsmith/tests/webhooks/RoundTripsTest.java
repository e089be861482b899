package dev.kindsmith.tests.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Validation;
import dev.kindsmith.example.operator.DatabaseVersions;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.testing.RoundTrips;
import dev.kindsmith.tests.samples.OldRelay;
import dev.kindsmith.tests.samples.Pools;
import dev.kindsmith.tests.samples.Relay;
import dev.kindsmith.tests.samples.Relays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;

class RoundTripsTest {
  private static Versions<Relay> goingDownBy(BiFunction<Relay, OldRelay, OldRelay> down) {
    return Versions.hub(Relay.class)
        .spoke(
            OldRelay.class,
            (old, copy) ->
                copy.toBuilder()
                    .editSpec(spec -> spec.timeoutMillis(old.spec().timeoutSeconds() * 1000))
                    .build(),
            down);
  }

  private static OldRelay withTimeout(OldRelay relay, int seconds) {
    return relay.toBuilder().editSpec(spec -> spec.timeoutSeconds(seconds)).build();
  }

  @Test
  void theExamplesConversionsPass() {
    RoundTrips.of(DatabaseVersions.ALL).check();
  }

  @Test
  void theObjectsAreValidVariedAndTheSameForASeed() {
    Set<Relay> seen = new LinkedHashSet<>();
    RoundTrips trips =
        RoundTrips.of(
                goingDownBy(
                    (now, copy) -> {
                      if (Validation.check(now).isValid()) {
                        seen.add(now);
                      }
                      return withTimeout(copy, now.spec().timeoutMillis() / 1000);
                    }))
            .count(Integer.getInteger("roundTrips", 100));
    trips.check();
    int distinct = seen.size();

    assertThat(seen)
        .hasSizeGreaterThan(90)
        .anyMatch(relay -> relay.spec().region().isPresent())
        .anyMatch(relay -> relay.spec().timeoutMillis() == 60_000)
        .anyMatch(relay -> relay.spec().routes().size() > 1);
    trips.check();
    assertThat(seen).hasSize(distinct);
    trips.seed(1).check();
    assertThat(seen).hasSizeGreaterThan(distinct);
  }

  @Test
  void aFunctionThatNeedsAWholeObjectIsFound() {
    RoundTrips.of(Pools.VERSIONS).count(50).check();

    assertThatThrownBy(
            RoundTrips.of(
                    goingDownBy(
                        (now, copy) ->
                            withTimeout(
                                copy, (Integer) now.spec().asMap().get("timeoutMillis") / 1000)))
                ::check)
        .hasMessageContainingAll("an apply may give up", "NullPointerException");
  }

  @Test
  void eachSortOfFaultIsFound() {
    AtomicInteger calls = new AtomicInteger();

    assertThatThrownBy(
            RoundTrips.of(goingDownBy((now, copy) -> withTimeout(copy, now.spec().timeoutMillis())))
                ::check)
        .isInstanceOf(AssertionError.class)
        .hasMessageContainingAll("of the seed 0", "is not valid there: spec.timeoutSeconds");
    assertThatThrownBy(
            RoundTrips.of(
                    goingDownBy(
                        (now, copy) ->
                            withTimeout(
                                copy, Math.floorMod(now.spec().replicas().orElseThrow(), 60))))
                ::check)
        .hasMessageContaining("NoSuchElementException");
    assertThatThrownBy(
            RoundTrips.of(
                    goingDownBy((now, copy) -> withTimeout(copy, calls.incrementAndGet() % 60)))
                ::check)
        .hasMessageContaining("comes back changed");
    assertThatThrownBy(
            RoundTrips.of(Relays.VERSIONS)
                    .count(0)
                    .including(Relays.relay("timeoutMillis: 1, password: hunter2"))
                ::check)
        .hasMessageContaining("spec.password is sensitive")
        .hasMessageNotContaining("hunter2");
  }
}
