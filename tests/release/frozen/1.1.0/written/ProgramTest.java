package dev.kindsmith.tests.release.fixture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.pulumi.core.Output;
import com.pulumi.test.Mocks;
import com.pulumi.test.PulumiTest;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Patches;
import dev.kindsmith.Quantity;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.release.fixture.kitchen.v1.Kettle;
import dev.kindsmith.tests.release.fixture.kitchen.v1.KettleSpecArgs;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

/** A user's program. Each release freezes a copy, so it asserts only what is promised. */
class ProgramTest {
  private static final String JSON =
      """
      {"apiVersion": "example.com/v1", "kind": "Gadget", "metadata": {"name": "g"},
       "spec": {"size": 3, "ratio": 0.5, "default": true, "mode": "slow-boil", "port": "80%",
         "memory": "1024Mi", "since": "2024-02-29T10:00:00Z", "blob": "aGk=", "extra": [null],
         "renewed": "2024-02-29T10:00:00.000001Z", "embedded": {"apiVersion": "v1", "kind": "Pod"},
         "password": "open sesame", "address": null, "tags": ["a"], "command": [],
         "parts": [{"name": "bolt", "weight": 2}], "partsByName": {"top": {"name": "lid"}},
         "checks": {"daily": [{"matchLabels": {"a": "b"}}]}, "unknown": 1},
       "maker": "acme", "status": {"name": "done"}}
      """;

  private final Gadget gadget = K8sJson.read(JSON, Gadget.class);

  @Test
  void everyFieldIsReadAndWrittenBack() {
    GadgetSpec spec = gadget.spec();

    assertThat(gadget.metadata().name()).contains("g");
    assertThat(spec.size()).isEqualTo(3);
    assertThat(spec.isDefault()).contains(true);
    assertThat(spec.mode().flatMap(OpenEnum::known)).contains(Mode.SLOW);
    assertThat(spec.memory()).contains(Quantity.parse("1Gi"));
    assertThat(spec.parts()).containsExactly(new Part("bolt", 2L));
    assertThat(spec.partsByName()).containsOnlyKeys("top");
    assertThat(gadget.toString()).doesNotContain("sesame");
    assertThat(JsonValue.parse(K8sJson.writeString(gadget))).isEqualTo(JsonValue.parse(JSON));
    assertThat(Gadget.fromMap(gadget.asMap())).isEqualTo(gadget);
  }

  @Test
  void jacksonReadsAndWritesTheClasses() throws IOException {
    ObjectMapper mapper = new ObjectMapper();

    assertThat(mapper.readValue(mapper.writeValueAsString(gadget), Gadget.class)).isEqualTo(gadget);
  }

  @Test
  void buildersEditAndCheckRequiredFields() {
    GadgetSpecArgs spec =
        GadgetSpecArgs.builder()
            .size(1)
            .addParts(new PartArgs("nut", null))
            .editParts(0, part -> part.weight(4))
            .editLid(lid -> lid.name("lid"))
            .putPartsByName("gone", new PartArgs("x", null))
            .removePartsByName("gone")
            .editPartsByName("top", part -> part.name("cap"))
            .build();

    assertThat(JsonValue.of(spec.asMap()))
        .isEqualTo(
            json(
                """
                {'size': 1, 'parts': [{'name': 'nut', 'weight': 4}], 'lid': {'name': 'lid'},
                 'partsByName': {'top': {'name': 'cap'}}}"""));
    assertThatThrownBy(() -> PartArgs.builder().build()).isInstanceOf(MissingFieldException.class);
    assertThat(gadget.toArgs().asMap()).doesNotContainKey("status");
  }

  @Test
  void patchesSetAndRemoveFields() {
    PartPatch patch = new Part("bolt", 2L).toPatch().toBuilder().removeWeight().build();
    Gadget after = gadget.toBuilder().editSpec(s -> s.editParts(0, p -> p.weight(6))).build();

    assertThat(patch.weight().isRemoved()).isTrue();
    assertThat(JsonValue.of(patch.asMap())).isEqualTo(json("{'name': 'bolt', 'weight': null}"));
    assertThat(Patches.merge(gadget, after).applyTo(gadget)).isEqualTo(after);
  }

  @Test
  void constraintsAreChecked() {
    Gadget bad = gadget.toBuilder().editSpec(s -> s.size(10).password("A").address("x")).build();
    Gadget twice = gadget.toBuilder().editSpec(s -> s.addParts(new Part("bolt", 4L))).build();

    assertThat(Validation.check(bad).violations())
        .map(Validation.Violation::path)
        .contains("spec.size", "spec.password", "spec.address");
    assertThat(Validation.check(twice).violations())
        .map(Validation.Violation::path)
        .anyMatch(path -> path.startsWith("spec.parts"));
  }

  @Test
  void importedKindsAreInTheirRegistry() {
    String yaml = "{apiVersion: kitchen.example.com/v1, kind: Kettle, spec: {degrees: 80}}";

    Kettle kettle = (Kettle) Manifests.reader(Kinds.ALL).parse("---\n" + yaml).get(0);

    assertThat(kettle.toArgs().spec()).contains(KettleSpecArgs.builder().degrees(80).build());
    assertThat(ResourceType.of(Kettle.class).isNamespaced()).isFalse();
  }

  @Test
  void pulumiResourcesSendInputsAndReadOutputs() {
    GadgetInitArgs args =
        GadgetInitArgs.builder()
            .maker("acme")
            .addSpares(new PartArgs("nut", null))
            .editSpares(0, part -> part.weight(Output.of(4L)))
            .editSpec(spec -> spec.size(2).editPartsByName("top", part -> part.name("cap")))
            .editMetadata(meta -> meta.putLabels("app", Output.of("shop")))
            .build();
    Mocks echo =
        resource ->
            CompletableFuture.completedFuture(
                Mocks.ResourceResult.of(Optional.of("id"), resource.inputs));
    AtomicReference<GadgetResource> made = new AtomicReference<>();

    try {
      PulumiTest.withMocks(echo)
          .runTest(context -> made.set(new GadgetResource("g", args)))
          .throwOnError();
    } finally {
      PulumiTest.cleanup();
    }

    GadgetResource resource = made.get();
    assertThat(PulumiTest.extractValue(resource.spares())).containsExactly(new Part("nut", 4L));
    assertThat(PulumiTest.extractValue(resource.spec()).partsByName()).containsOnlyKeys("top");
    assertThat(PulumiTest.extractValue(resource.metadata()).labels()).containsEntry("app", "shop");
    assertThat(PulumiTest.extractValue(resource.maker())).isEqualTo("acme");
    assertThat(PulumiTest.extractValue(resource.status())).isEmpty();
  }

  private static JsonValue json(String singleQuoted) {
    return JsonValue.parse(singleQuoted.replace('\'', '"'));
  }
}
