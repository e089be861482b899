package dev.kindsmith.tests.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Time;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentCondition;
import dev.kindsmith.meta.v1.Condition;
import dev.kindsmith.operator.Conditions;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
  private static final Time THEN = Time.parse("2020-01-01T00:00:00Z");
  private static final String YAML =
      """
      metadata: {generation: 7}
      status:
        conditions:
        - {type: Ready, status: 'True', reason: A, message: a, observedGeneration: 6,
           lastTransitionTime: '2020-01-01T00:00:00Z', lastUpdateTime: '2021-01-01T00:00:00Z'}
        - {type: Bare}
      """;
  private final Conditions stored = Conditions.of(Samples.read(Gizmo.class, YAML));

  @Test
  void theTransitionTimeMovesOnlyWithTheStatus() {
    Condition same = stored.set("Ready", true, "B", "b").find("Ready").orElseThrow();
    Condition flipped = stored.set("Ready", false, "A", "a").find("Ready").orElseThrow();

    assertThat(List.of(same.lastTransitionTime(), same.reason(), same.message()))
        .containsExactly(THEN, "B", "b");
    assertThat(same.observedGeneration()).contains(7L);
    assertThat(flipped.lastTransitionTime()).isGreaterThan(THEN);
  }

  @Test
  void aGivenConditionKeepsItsOwnTimeAndGeneration() {
    Condition given =
        Samples.read(
            Condition.class,
            "type: a.io/B\nstatus: Unknown\nreason: C\nmessage: ''\nobservedGeneration: 3\n"
                + "lastTransitionTime: '2022-01-01T00:00:00Z'");

    assertThat(stored.set(given).toList()).hasSize(3).endsWith(given);
    assertThat(Conditions.from(List.of()).set(given).toList()).containsExactly(given);
  }

  @Test
  void othersStayInPlaceAndTheOriginalIsUntouched() {
    Conditions changed = stored.set("New", false, "A", "").setUnknown("Ready", "A", "");

    assertThat(changed.toList()).map(Condition::type).containsExactly("Ready", "Bare", "New");
    assertThat(changed.remove("Bare").remove("Absent").toList()).hasSize(2);
    assertThat(
            List.of(changed.isTrue("Ready"), changed.isFalse("Ready"), changed.isFalse("Absent")))
        .containsOnly(false);
    assertThat(List.of(stored.isTrue("Ready"), changed.isFalse("New"))).containsOnly(true);
    assertThat(changed.set("New", false, "A", "")).isEqualTo(changed).isNotEqualTo(stored);
    assertThat(stored.set("Bare", true, "A", "").find("Bare").orElseThrow().lastTransitionTime())
        .isGreaterThan(THEN);
  }

  @Test
  void aKindsOwnConditionClassKeepsItsOwnFields() {
    List<DeploymentCondition> conditions =
        Conditions.of(Samples.read(Deployment.class, YAML))
            .set("Ready", true, "B", "")
            .toList(DeploymentCondition.class);

    assertThat(conditions.get(0).reason()).contains("B");
    assertThat(conditions.get(0).lastUpdateTime()).contains(Time.parse("2021-01-01T00:00:00Z"));
  }

  @ParameterizedTest
  @CsvSource({
    "'', A, type", "Not Ready, A, type", "A.io/B, A, type", "a/b/c, A, type", "Ready-, A, type",
    "Ready, '', reason", "Ready, two words, reason", "Ready, 1st, reason", "Ready, a-b, reason",
        "Ready, 'A:', reason"
  })
  void whatTheStandardSchemaRefusesIsRefused(String type, String reason, String fault) {
    assertThatThrownBy(() -> stored.set(type, true, reason, ""))
        .hasMessageStartingWith("The condition's " + fault);
  }

  @Test
  void lengthsAreLimited() {
    assertThat(stored.set("T".repeat(316), true, "R".repeat(1024), "m".repeat(32_768)).toList())
        .hasSize(3);
    assertThatThrownBy(() -> stored.set("T".repeat(317), true, "R", ""))
        .hasMessageContaining("type");
    assertThatThrownBy(() -> stored.set("T", true, "R".repeat(1025), ""))
        .hasMessageContaining("reason");
    assertThatThrownBy(() -> stored.set("T", true, "R", "m".repeat(32_769)))
        .hasMessageContaining("32768");
  }
}
