package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.data;
import static dev.kindsmith.pulumi.MockEngine.json;
import static dev.kindsmith.pulumi.MockEngine.value;
import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.resources.ComponentResource;
import com.pulumi.resources.ComponentResourceOptions;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.CustomTimeouts;
import com.pulumi.resources.ProviderResource;
import com.pulumi.resources.ResourceArgs;
import com.pulumi.resources.ResourceTransformation;
import dev.kindsmith.K8sJson;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.pulumi.kinds.DeploymentPatchInitArgs;
import dev.kindsmith.pulumi.kinds.DeploymentPatchResource;
import dev.kindsmith.pulumi.kinds.KettleInitArgs;
import dev.kindsmith.pulumi.kinds.KettleResource;
import dev.kindsmith.pulumi.kinds.WidgetInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchResource;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.WidgetSpec;
import dev.kindsmith.pulumi.kinds.WidgetStatus;
import dev.kindsmith.pulumi.kinds.kitchen.v1.KettleStatus;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import pulumirpc.Resource.RegisterResourceRequest;

class ResourceTest {
  private final MockEngine engine = MockEngine.update();

  @Test
  void anImportedKindRegistersAndReadsBack() {
    engine.answering("k", "{\"spec\": {\"degrees\": 90}, \"status\": {\"boiling\": false}}");

    KettleResource kettle =
        engine.run(
            () ->
                new KettleResource(
                    "k",
                    KettleInitArgs.builder()
                        .editSpec(spec -> spec.degrees(90).default_("tea"))
                        .build()));

    assertThat(engine.registered.get("k").getType())
        .isEqualTo("kubernetes:kitchen.example.com/v1:Kettle");
    assertThat(engine.inputs("k"))
        .isEqualTo(
            json(
                """
            {'apiVersion': 'kitchen.example.com/v1', 'kind': 'Kettle',
             'spec': {'degrees': 90, 'default': 'tea'}}"""));
    assertThat(value(kettle.spec()).degrees()).isEqualTo(90);
    assertThat(value(kettle.status()).flatMap(KettleStatus::boiling)).contains(false);
  }

  @Test
  void keysThatTheProviderRenamedInAnOutputGetTheirDashesBack() {
    engine.answering(
        "k",
        "{\"spec\": {\"degrees\": 1, \"x_kubernetes_int_or_string\": true, \"a\": [{\"x_kubernetes_validations\": 1, \"x_y\": 2}]}}");

    KettleResource kettle =
        engine.run(
            () ->
                new KettleResource(
                    "k", KettleInitArgs.builder().editSpec(spec -> spec.degrees(1)).build()));

    assertThat(value(kettle.spec()).asMap())
        .containsEntry("x-kubernetes-int-or-string", true)
        .containsEntry("a", List.of(Map.of("x-kubernetes-validations", 1, "x_y", 2)));
  }

  @Test
  void declaredAliasesAndTheVersionMergeWithTheCallersOptions() {
    engine.run(
        () ->
            new WidgetPatchResource(
                "w",
                WidgetPatchInitArgs.builder().build(),
                CustomResourceOptions.builder()
                    .aliases(Alias.builder().name("old").build())
                    .customTimeouts(CustomTimeouts.builder().create(Duration.ofSeconds(90)).build())
                    .additionalSecretOutputs("revision")
                    .protect(true)
                    .build()));

    RegisterResourceRequest request = engine.registered.get("w");
    assertThat(request.getType()).isEqualTo("kubernetes:example.com/v1:WidgetPatch");
    assertThat(request.getAliasesList())
        .map(alias -> alias.getSpec().getType() + alias.getSpec().getName())
        .containsExactly(
            "kubernetes:example.com/v1alpha1:WidgetPatch", "kubernetes:core/v1:WidgetPatch", "old");
    assertThat(request.getVersion()).isEqualTo("4.24.0");
    assertThat(request.getCustomTimeouts().getCreate()).isEqualTo("90000000000ns");
    assertThat(request.getAdditionalSecretOutputsList())
        .containsExactly("spec", "login", "revision");
    assertThat(request.getProtect()).isTrue();
  }

  @Test
  void theCallersVersionWins() {
    CustomResourceOptions options = CustomResourceOptions.builder().version("4.30.1").build();

    engine.run(() -> new WidgetResource("w", WidgetInitArgs.builder().build(), options));

    assertThat(engine.registered.get("w").getVersion()).isEqualTo("4.30.1");
  }

  @Test
  void aTransformationCanRebuildTheInputs() {
    ResourceTransformation label =
        given -> {
          WidgetInitArgs.Builder args = ((WidgetInitArgs) given.args()).toBuilder();
          args.editMetadata(meta -> meta.putLabels("team", "a"));
          return Optional.of(new ResourceTransformation.Result(args.build(), given.options()));
        };

    engine.run(
        () ->
            new WidgetResource(
                "w",
                Widgets.args(spec -> spec.note(Widgets.otherId())),
                CustomResourceOptions.builder().resourceTransformations(label).build()));

    assertThat(engine.input("w", "metadata")).isEqualTo(json("{'labels': {'team': 'a'}}"));
    assertThat(engine.input("w", "spec")).isEqualTo(json("{'size': 1, 'note': 'other-id'}"));
  }

  @Test
  void outputsAreOurClassesWithIntegersRestoredAndUnknownFieldsKept() {
    String spec =
        "{\"size\":3,\"count\":40,\"ratio\":2.0,\"color\":\"mauve\",\"port\":80,\"memory\":2,"
            + "\"extra\":[1,1.5,null],\"shelves\":{\"a\":[{\"weight\":7}]},\"future\":{\"n\":5}}";
    engine.answering(
        "w", "{\"spec\": " + spec + ", \"status\": {\"ready\": 2}, \"uniformName\": \"u\"}");

    WidgetResource widget = engine.run(() -> Widgets.empty("w"));

    Output<WidgetSpec> specOutput = widget.spec();
    Output<Optional<WidgetStatus>> status = widget.status();
    assertThat(K8sJson.writeString(value(specOutput))).isEqualTo(spec);
    assertThat(value(status).orElseThrow().ready()).isEqualTo(2);
    assertThat(value(widget.urn_())).contains("u");
  }

  @Test
  void whatTheObjectLacksReadsAsEmpty() {
    engine.answering("w", Map.of());

    WidgetResource widget = engine.run(() -> Widgets.empty("w"));

    Output<ObjectMeta> metadata = widget.metadata();
    assertThat(value(metadata).asMap()).isEmpty();
    assertThat(value(widget.spec()).asMap()).isEmpty();
    assertThat(value(widget.spares())).isEmpty();
    assertThat(value(widget.status())).isEmpty();
    assertThat(value(widget.apiVersion())).isEqualTo("example.com/v1");
  }

  @Test
  void inAPreviewOnlyTheConstantsAreKnown() {
    WidgetResource widget = MockEngine.preview().run(() -> Widgets.empty("w"));

    assertThat(data(widget.spec()).isKnown()).isFalse();
    assertThat(data(widget.status()).isKnown()).isFalse();
    assertThat(value(widget.kind())).isEqualTo("Widget");
  }

  @Test
  void anIntegerThatMayHaveBeenRoundedIsAnError() {
    engine.answering(
        "w", Map.of("revision", 0x1p53, "status", Map.of("observedGeneration", 0x1p60)));

    assertThat(value(engine.run(() -> Widgets.empty("w").revision()))).contains(1L << 53);
    assertThat(engine.failure(() -> Widgets.empty("w").status()))
        .hasMessageContainingAll("status.observedGeneration", "may have been rounded");
  }

  @Test
  void aFieldThatPulumiCannotDeliverIsAnErrorRatherThanEmpty() {
    assertThat(engine.failure(() -> Widgets.empty("w").id_()))
        .hasMessage("WidgetResource \"w\": Pulumi cannot carry a top-level field called \"id\"");
  }

  @Test
  void getReadsAnObjectAndSendsNoInputs() {
    engine.answering("w", Map.of("metadata", Map.of("name", "found")));

    KettleResource kettle = engine.run(() -> KettleResource.get("w", Output.of("ns/found"), null));

    assertThat(engine.registered).doesNotContainKey("w");
    assertThat(engine.read.get("w").getType())
        .isEqualTo("kubernetes:kitchen.example.com/v1:Kettle");
    assertThat(engine.read.get("w").getId()).isEqualTo("ns/found");
    assertThat(engine.read.get("w").getVersion()).isEqualTo("4.24.0");
    assertThat(engine.read.get("w").getProperties().getFieldsMap()).isEmpty();
    assertThat(value(kettle.metadata()).name()).contains("found");
  }

  @Test
  void aCustomKindsPatchIsRefusedOnAProviderThatWouldDeleteTheObject() {
    CustomResourceOptions old = CustomResourceOptions.builder().version("4.15.0").build();
    WidgetPatchInitArgs patch = WidgetPatchInitArgs.builder().build();
    Supplier<ProviderResource> provider =
        () -> new ProviderResource("kubernetes", "old", ResourceArgs.Empty, old);
    List<Supplier<CustomResourceOptions>> ways =
        List.of(
            () -> old,
            () -> CustomResourceOptions.builder().provider(provider.get()).build(),
            () ->
                CustomResourceOptions.builder()
                    .parent(
                        new ComponentResource(
                            "test:index:Group",
                            "group",
                            ComponentResourceOptions.builder().providers(provider.get()).build()))
                    .build());

    for (Supplier<CustomResourceOptions> options : ways) {
      assertThat(engine.failure(() -> new WidgetPatchResource("p", patch, options.get())))
          .hasMessageContainingAll("4.15.0", "delete the whole Widget");
    }
    assertThat(engine.registered).doesNotContainKey("p");
    engine.run(
        () -> new DeploymentPatchResource("d", DeploymentPatchInitArgs.builder().build(), old));
    assertThat(engine.registered).containsKey("d");
  }

  @Test
  void getWithAnEmptyIdFailsRatherThanCreates() {
    assertThat(engine.failure(() -> KettleResource.get("w", "", null)))
        .hasMessageContaining("its id is empty");
    assertThat(engine.registered).doesNotContainKey("w");
  }
}
