package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.json;
import static dev.kindsmith.pulumi.MockEngine.value;
import static dev.kindsmith.pulumi.kinds.PlanDef.Tier.BASIC;
import static dev.kindsmith.pulumi.kinds.PlanDef.Tier.GOLD;
import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Output;
import dev.kindsmith.pulumi.kinds.PlanInitArgs;
import dev.kindsmith.pulumi.kinds.PlanResource;
import dev.kindsmith.pulumi.kinds.PlanSpecInput;
import java.net.URI;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class DeclaredFormsTest {
  private static final LocalDate LEAP_DAY = LocalDate.of(2028, 2, 29);
  private static final URI HOME = URI.create("https://example.com/a");

  private final MockEngine engine = MockEngine.update();

  private PlanResource register(PlanInitArgs.Builder args) {
    return engine.run(() -> new PlanResource("p", args.build()));
  }

  private Object sentSpec(Consumer<PlanSpecInput.Builder> spec) {
    register(PlanInitArgs.builder().editSpec(spec));
    return engine.input("p", "spec");
  }

  @Test
  void aSetIsSentInOneOrderAndWithEachValueOnce() {
    assertThat(
            sentSpec(spec -> spec.zones(Set.of("d", "b", "c", "a")).addZones("b").removeZones("c")))
        .isEqualTo(json("{'zones': ['a', 'b', 'd']}"));
  }

  @Test
  void anEnumsKeysAreSentAsTheirWireTexts() {
    Object sent =
        sentSpec(
            spec ->
                spec.editQuotas(BASIC, quota -> quota.pods(1))
                    .editQuotas(GOLD, quota -> quota.pods(2))
                    .editQuotas(BASIC, quota -> quota.pods(3))
                    .removeQuotas(GOLD)
                    .putShares("a", Map.of(BASIC, 4)));

    assertThat(sent)
        .isEqualTo(
            json("{'quotas': {'very-basic': {'pods': 3}}, 'shares': {'a': {'very-basic': 4}}}"));
  }

  @Test
  void scalarsAreTakenAsTheyWereDeclaredAndAUnionKeepsOneMember() {
    byte[] key = {1};
    Object sent =
        sentSpec(
            spec -> {
              spec.until(LEAP_DAY)
                  .since(Instant.EPOCH)
                  .key(key)
                  .editSource(source -> source.editBucket(bucket -> bucket.name("b")))
                  .editSource(source -> source.editGit(git -> git.url(HOME)));
              key[0] = 2;
            });

    assertThat(sent)
        .isEqualTo(
            json(
                "{'until': '2028-02-29', 'since': '1970-01-01T00:00:00Z', 'key': 'AQ==', 'source': {'git': {'url': 'https://example.com/a'}}}"));
  }

  @Test
  void theFormsTravelInOutputsAndComeBack() {
    PlanResource plan =
        register(
            PlanInitArgs.builder()
                .holidays(Output.of(Set.of(LEAP_DAY.plusDays(1), LEAP_DAY)))
                .seats(Output.of(Map.of(BASIC, 1)))
                .putSeats(BASIC, 2)
                .home(Output.of(HOME)));

    assertThat(engine.input("p", "holidays")).isEqualTo(json("['2028-02-29', '2028-03-01']"));
    assertThat(engine.input("p", "seats")).isEqualTo(json("{'very-basic': 2}"));
    Set<LocalDate> holidays = value(plan.holidays());
    assertThat(holidays).containsExactly(LEAP_DAY, LEAP_DAY.plusDays(1));
    assertThat(value(plan.seats())).isEqualTo(Map.of(BASIC, 2));
    assertThat(value(plan.home())).contains(HOME);
  }

  @Test
  void anAbsentOutputIsEmptyOrItsDefault() {
    PlanResource plan = register(PlanInitArgs.builder());

    Set<LocalDate> holidays = value(plan.holidays());
    assertThat(holidays).isEmpty();
    assertThat(value(plan.home())).isEmpty();
    assertThat(value(plan.copies())).isEqualTo(3);
  }
}
