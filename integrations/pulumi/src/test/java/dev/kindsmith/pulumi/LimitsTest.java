package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
import com.pulumi.core.internal.Constants;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.meta.v1.ObjectMetaPatch;
import dev.kindsmith.pulumi.kinds.KettleInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetArgs;
import dev.kindsmith.pulumi.kinds.WidgetInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatch;
import dev.kindsmith.pulumi.kinds.WidgetPatchInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.kitchen.v1.KettleArgs;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What Pulumi cannot carry is an error with a path. */
class LimitsTest {
  @ParameterizedTest
  @ValueSource(longs = {(1L << 53) + 1, -(1L << 53) - 1, Long.MIN_VALUE, Long.MAX_VALUE})
  void anIntegerThatADoubleWouldRoundIsRefused(long number) {
    assertRefused(() -> Widgets.args(spec -> spec.count(number)), "spec.count", "beyond 2^53");
    assertRefused(
        () -> Widgets.args(spec -> spec.port(IntOrString.of(number))), "spec.port", "beyond 2^53");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(JsonValue.of(List.of(number)))),
        "spec.extra[0]",
        "beyond 2^53");
  }

  @Test
  void aDeletionFromAListIsRefused() {
    ObjectMetaPatch metadata = ObjectMetaPatch.builder().removeFinalizers("a").build();

    assertRefused(
        () -> WidgetPatchInitArgs.builder().metadata(metadata).build(), "metadata", "deletion");
  }

  @Test
  void aPartialFieldNeedsNoRequiredFields() {
    MockEngine engine = MockEngine.update();

    engine.run(
        () ->
            Widgets.withSpec(
                spec ->
                    spec.timeout(Duration.ofMinutes(1)).editOverride(o -> o.weight(Output.of(2)))));

    assertThat(engine.input("w", "spec"))
        .isEqualTo(json("{'size': 1, 'timeout': '1m0s', 'override': {'weight': 2}}"));
  }

  @Test
  void aDecimalThatADoubleWouldRoundIsRefused() {
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(json("0.10000000000000000000001"))),
        "spec.extra",
        "exactly");
  }

  @Test
  void aValueInAnOutputIsRefusedOnceItIsKnown() {
    MockEngine engine = MockEngine.update();

    assertThat(engine.failure(() -> Widgets.withSpec(spec -> spec.count(Output.of(1L << 60)))))
        .hasMessageStartingWith("WidgetInitArgs at spec.count: ");
    assertThat(engine.registered).doesNotContainKey("w");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'spec': null} | spec",
        "{'spec': {'count': null}} | spec.count",
        "{'metadata': {'labels': {'app': null}}} | metadata.labels.app",
        "{'spares': [{'weight': null}]} | spares[0].weight",
        "{'spec': {'extra': {'a': null}}} | spec.extra.a",
        "{'spec': {'future': null}} | spec.future"
      })
  void aRemovalInAPatchIsRefused(String patch, String path) {
    WidgetPatch parsed = K8sJson.read(json(patch).toString(), WidgetPatch.class);

    assertRefused(
        () -> WidgetPatchInitArgs.builder(parsed).build(), path, "cannot carry a removal");
  }

  @Test
  void aRemovalSurvivesTheWayThroughAccessorsAndEditsToBeRefused() {
    ObjectMetaPatch meta = ObjectMetaPatch.builder().removeLabels("app").build();

    assertRefused(
        () ->
            WidgetPatchInitArgs.builder()
                .metadata(meta)
                .editMetadata(m -> m.putLabels("a", "b"))
                .build(),
        "metadata.labels.app",
        "cannot carry a removal");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(Input.json(meta))),
        "spec.extra.labels.app",
        "cannot carry a removal");
  }

  @Test
  void aNullIsRefusedOnlyWhereAServerWouldKeepIt() {
    assertRefused(
        () -> fromJson("{'spec': {'size': 1, 'note': null}}"), "spec.note", "drops nulls");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(json("null"))), "spec.extra", "drops nulls");

    MockEngine engine = MockEngine.update();
    engine.run(
        () -> new WidgetResource("w", fromJson("{'metadata': {'creationTimestamp': null}}")));
    assertThat(engine.input("w", "metadata")).isEqualTo(json("{}"));
  }

  @Test
  void anItemThatTurnsOutNullIsRefused() {
    assertThat(
            MockEngine.update()
                .failure(() -> Widgets.withSpec(spec -> spec.addTags(Output.ofNullable(null)))))
        .hasMessage("WidgetInitArgs at spec.tags[0]: this list cannot hold a null");
  }

  @Test
  void aTopLevelFieldThatPulumiWouldDropIsRefused() {
    assertRefused(() -> fromJson("{'future': 1}"), "future", "only the top-level fields");
    assertRefused(() -> WidgetInitArgs.builder().id("7").build(), "id", "field of this name");
  }

  @Test
  void aStatusIsRefusedEvenWhereArgsHaveOne() {
    WidgetPatch patch = WidgetPatch.builder().editStatus(status -> status.ready(1)).build();
    KettleArgs kettle = KettleArgs.builder().editStatus(status -> status.boiling(true)).build();

    assertRefused(() -> WidgetPatchInitArgs.builder(patch).build(), "status", "output only");
    assertRefused(() -> KettleInitArgs.builder(kettle).build(), "status", "output only");
  }

  @Test
  void pulumisOwnMarkersAreRefusedAsData() {
    assertRefused(
        () -> Widgets.args(spec -> spec.note(Constants.UnknownValue)),
        "spec.note",
        "unknown value");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(JsonValue.of(Map.of(Constants.SpecialSigKey, "x")))),
        "spec.extra",
        "for itself");
  }

  @Test
  void aValueOfTheWrongFormIsRefused() {
    assertRefused(() -> Widgets.args(spec -> spec.memory("lots")), "spec.memory", "quantity");
    assertRefused(() -> Widgets.args(spec -> spec.ratio(Double.NaN)), "spec.ratio", "finite");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(Input.json(List.of(Thread.State.NEW)))),
        "spec.extra[0]",
        "JSON value");
    assertRefused(
        () -> Widgets.args(spec -> spec.extra(Input.json(Map.of(1, 2)))),
        "spec.extra",
        "string keys");
    assertRefused(
        () -> Widgets.args(spec -> spec.embedded(Input.resource(Map.of("kind", List.of())))),
        "spec.embedded.kind",
        "expected a string");
  }

  @Test
  void jsonThatContainsItselfIsRefused() {
    Map<String, Object> loop = new HashMap<>();
    loop.put("again", List.of(loop));

    assertThatThrownBy(() -> Input.json(loop)).hasMessageContaining("contains itself");
  }

  private static WidgetInitArgs fromJson(String args) {
    return WidgetInitArgs.builder(K8sJson.read(json(args).toString(), WidgetArgs.class)).build();
  }

  private static void assertRefused(ThrowingCallable build, String path, String reason) {
    assertThatThrownBy(build)
        .isInstanceOfSatisfying(K8sJsonException.class, e -> assertThat(e.path()).isEqualTo(path))
        .hasMessageContaining("InitArgs at " + path + ": ")
        .hasMessageContaining(reason);
  }
}
