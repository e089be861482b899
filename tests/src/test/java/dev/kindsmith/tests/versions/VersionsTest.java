package dev.kindsmith.tests.versions;

import static dev.kindsmith.tests.samples.Relays.VERSIONS;
import static dev.kindsmith.tests.samples.Relays.relay;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Defaults;
import dev.kindsmith.FieldPath;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.operator.ConversionException;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.tests.samples.FirstRelay;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.OldRelay;
import dev.kindsmith.tests.samples.Relay;
import dev.kindsmith.tests.samples.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VersionsTest {
  private static final Relay FULL =
      relay(
          "timeoutMillis: 1500, autoscaleFrom: 2, region: eu-001, transport: quic, routes: [{host: a, weight: 1}, {host: b, weight: 2}], hops: [{host: c, weight: 3}, {host: d, weight: 4}]");

  private static Relay editedAsOld(Relay relay, String path, Object value) {
    return VERSIONS.convert(
        K8sObjects.with(VERSIONS.convert(relay, OldRelay.class), FieldPath.parse(path), value),
        Relay.class);
  }

  private static String annotation(K8sObject object) {
    return object.metadata().annotations().get(Versions.ANNOTATION);
  }

  private static <T extends K8sObject> T annotated(T object, String text) {
    return K8sObjects.editMetadata(
        object, metadata -> metadata.putAnnotations(Versions.ANNOTATION, text));
  }

  @Test
  void theOldVersionShowsWhatItCanAndARoundTripLosesNothing() {
    OldRelay old = VERSIONS.convert(FULL, OldRelay.class);

    assertThat(K8sJson.writeString(old.spec()).replace("\"", ""))
        .isEqualTo(
            "{timeoutSeconds:1,replicas:2,routes:[{host:a},{host:b}],hops:[{host:c},{host:d}]}");
    assertThat(old.metadata().labels()).containsEntry("k", "v");
    assertThat(VERSIONS.convert(old, Relay.class)).isEqualTo(FULL);
    assertThat(VERSIONS.convert(GenericResource.of(old), Relay.class)).isEqualTo(FULL);
  }

  @Test
  void whatFitsNeedsNoAnnotation() {
    Relay plain = relay("timeoutMillis: 2000, replicas: 1, password: hunter2");
    assertThat(VERSIONS.convert(plain, OldRelay.class).metadata()).isEqualTo(plain.metadata());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "metadata: {}",
        "metadata: {annotations: {}}",
        "metadata: {uid: u, annotations: {a: b}}"
      })
  void eachSpokeComesBackThroughEachOtherWithItsMetadata(String metadata) {
    OldRelay old =
        Samples.read(
            OldRelay.class, metadata + "\nspec: {timeoutSeconds: 7, legacy: true, replicas: 3}");
    FirstRelay first = VERSIONS.convert(old, FirstRelay.class);

    assertThat(first.spec().replicas()).as("a field of another type").isEmpty();
    assertThat(VERSIONS.convert(first, OldRelay.class)).isEqualTo(old);
  }

  @Test
  void unknownFieldsGoAlongAndSurviveAServersPruningToo() {
    Relay newer = relay("timeoutMillis: 0, novel: 1, routes: [{host: a, fresh: {x: [null]}}]");
    OldRelay old = VERSIONS.convert(newer, OldRelay.class);

    assertThat(old.spec().asMap()).containsEntry("novel", 1);
    assertThat(VERSIONS.convert(old, Relay.class)).isEqualTo(newer);
    assertThat(VERSIONS.convert(Defaults.apply(old), Relay.class).spec().routes())
        .isEqualTo(newer.spec().routes());
  }

  @Test
  void anEditWinsAndSparesTheRest() {
    assertThat(editedAsOld(FULL, "spec.timeoutSeconds", 5))
        .isEqualTo(K8sObjects.with(FULL, FieldPath.parse("spec.timeoutMillis"), 5000));
    assertThat(editedAsOld(FULL, "spec.transport", "tcp"))
        .isEqualTo(K8sObjects.with(FULL, FieldPath.parse("spec.transport"), "tcp"));
  }

  @Test
  void aRememberedFieldThatWouldUndoAnEditIsDropped() {
    Relay edited = editedAsOld(FULL, "spec.replicas", 5);

    assertThat(edited.spec().replicas()).contains(5);
    assertThat(edited.spec().autoscaleFrom()).isEmpty();
    assertThat(edited.spec().region()).contains("eu-001");
  }

  @Test
  void rememberedFieldsFollowTheirItems() {
    List<?> routes = List.of(Map.of("host", "new"), Map.of("host", "b", "port", 80));
    List<?> hops = List.of(Map.of("host", "d"), Map.of("host", "new"));

    assertThat(editedAsOld(FULL, "spec.routes", routes).spec().routes())
        .isEqualTo(relay("routes: [{host: new}, {host: b, port: 80, weight: 2}]").spec().routes());
    assertThat(editedAsOld(FULL, "spec.hops", hops).spec().hops())
        .isEqualTo(relay("hops: [{host: d, weight: 4}, {host: new}]").spec().hops());
  }

  @Test
  void anItemThatTheOldVersionLeavesOutReturnsAfterAnEditToAnother() {
    Versions<Relay> filtering =
        Versions.hub(Relay.class)
            .spoke(
                OldRelay.class,
                (old, copy) -> copy,
                (now, copy) ->
                    K8sObjects.with(
                        copy,
                        FieldPath.parse("spec.routes"),
                        copy.spec().routes().stream()
                            .filter(route -> !route.host().equals("a"))
                            .toList()));
    FieldPath port = FieldPath.parse("spec.routes[host=b].port");

    assertThat(
            filtering.convert(
                K8sObjects.with(filtering.convert(FULL, OldRelay.class), port, 80), Relay.class))
        .isEqualTo(K8sObjects.with(FULL, port, 80));
  }

  @Test
  void aSensitiveValueNeverGoesIntoTheAnnotation() {
    Relay secret = relay("timeoutMillis: 1500, password: hunter2");

    assertThat(annotation(VERSIONS.convert(secret, OldRelay.class))).doesNotContain("hunter2");
    assertThatThrownBy(() -> VERSIONS.convert(secret, FirstRelay.class))
        .isInstanceOf(ConversionException.class)
        .hasMessageContaining("spec.password is sensitive")
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aDamagedAnnotationIsRefused() {
    OldRelay old = VERSIONS.convert(FULL, OldRelay.class);
    String text = annotation(old);
    for (String damaged :
        List.of(
            "",
            "{}",
            text.substring(0, 40),
            text.replace("1500", "1501"),
            text + " ".repeat(300_000))) {
      assertThatThrownBy(() -> VERSIONS.convert(annotated(old, damaged), Relay.class))
          .isInstanceOf(ConversionException.class)
          .hasMessageContaining(Versions.ANNOTATION + " is damaged");
    }
  }

  @Test
  void theAnnotationKeepsTheFormThatStoredObjectsHold() {
    Relay relay = relay("timeoutMillis: 1500, routes: [{host: a, weight: 1}]");
    assertThat(annotation(VERSIONS.convert(relay, OldRelay.class)))
        .isEqualTo(
            "Efxw9ZFn0Dl3 {\"made\":1,\"versions\":{\"relays.example.com/v1\":[[[\"spec\",\"timeoutMillis\"],\"4offU2SIJrKl\",[1500]],[[\"spec\",\"routes\",\"Vfqta2CVaaGZ\",\"weight\"],\"\",[1]]]}}");
  }

  @Test
  void objectsThatAnEarlierReleaseConvertedComeBackWhole() throws IOException {
    try (InputStream file = VersionsTest.class.getResourceAsStream("stored-by-1.1.0.jsonl")) {
      assertThat(new String(file.readAllBytes(), StandardCharsets.UTF_8).lines())
          .map(line -> VERSIONS.convert(K8sJson.read(line, GenericResource.class), Relay.class))
          .containsExactly(FULL, FULL);
    }
  }

  @Test
  void whatIsTooLargeToRememberIsRefused() {
    Relay large = K8sObjects.with(FULL, FieldPath.parse("spec.region"), "x".repeat(300_000));
    assertThatThrownBy(() -> VERSIONS.convert(large, OldRelay.class))
        .isInstanceOf(ConversionException.class)
        .hasMessageContaining("256 KiB");
  }

  @Test
  void aPartialObjectConvertsAsFarAsItGoes() {
    Relay partial = relay("replicas: 2, region: eu-001");
    OldRelay old = VERSIONS.convert(partial, OldRelay.class);

    assertThat(old.spec().replicas()).contains(2);
    assertThat(VERSIONS.convert(old, Relay.class)).isEqualTo(partial);
  }

  @Test
  void otherKindsAndRepeatedVersionsAreRefused() {
    assertThatThrownBy(() -> VERSIONS.spoke(Gizmo.class, (a, b) -> b, (a, b) -> b))
        .hasMessageContaining("not a version of");
    assertThatThrownBy(() -> VERSIONS.spoke(OldRelay.class, (a, b) -> b, (a, b) -> b))
        .hasMessageContaining("already");
    assertThatThrownBy(() -> VERSIONS.convert(FULL, Gizmo.class))
        .isInstanceOf(ConversionException.class);
  }
}
