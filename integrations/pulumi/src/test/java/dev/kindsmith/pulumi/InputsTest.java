package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.pulumi.kinds.Color;
import dev.kindsmith.pulumi.kinds.DeploymentInitArgs;
import dev.kindsmith.pulumi.kinds.DeploymentPatchInitArgs;
import dev.kindsmith.pulumi.kinds.DeploymentPatchResource;
import dev.kindsmith.pulumi.kinds.DeploymentResource;
import dev.kindsmith.pulumi.kinds.PartArgs;
import dev.kindsmith.pulumi.kinds.PartInput;
import dev.kindsmith.pulumi.kinds.PartPatch;
import dev.kindsmith.pulumi.kinds.PodSpecInput;
import dev.kindsmith.pulumi.kinds.WidgetInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchInitArgs;
import dev.kindsmith.pulumi.kinds.WidgetPatchResource;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.WidgetSpecInput;
import dev.kindsmith.pulumi.kinds.WidgetSpecPatch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class InputsTest {
  private final MockEngine update = MockEngine.update();
  private final MockEngine preview = MockEngine.preview();

  @Test
  void everyValueTypeIsSentAsItsJsonWhetherPlainOrInAnOutput() {
    Time time = Time.parse("2026-01-02T03:04:05Z");
    Bytes bytes = Bytes.fromBase64("aGk=");
    JsonValue extra = json("{'a': [1, null, true]}");
    JsonValue expected =
        json(
            """
            {'size': 1, 'count': 9007199254740992, 'ratio': 0.5, 'color': 'red', 'port': 80,
             'memory': '1024Mi', 'since': '2026-01-02T03:04:05Z', 'blob': 'aGk=',
             'extra': {'a': [1, null, true]}, 'tags': []}""");
    WidgetInitArgs plain =
        Widgets.args(
            spec ->
                spec.count(1L << 53)
                    .ratio(0.5)
                    .color(Color.RED)
                    .port(80)
                    .memory("1024Mi")
                    .since(time)
                    .blob(bytes)
                    .extra(extra)
                    .tags(List.of()));

    update.run(
        () -> {
          new WidgetResource("plain", plain);
          return Widgets.withSpec(
              spec ->
                  spec.count(Output.of(1L << 53))
                      .ratio(Output.of(0.5))
                      .color(Output.of(Color.RED))
                      .port(Output.of(IntOrString.of(80)))
                      .memory(Output.of(Quantity.parse("1024Mi")))
                      .since(Output.of(time))
                      .blob(Output.of(bytes))
                      .extra(Output.of(extra))
                      .tags(Output.of(List.of())));
        });

    assertThat(update.input("plain", "spec")).isEqualTo(expected);
    assertThat(update.input("w", "spec")).isEqualTo(expected);
  }

  @Test
  void anUnknownImageOrLabelLeavesItsNeighboursKnown() {
    DeploymentArgs known =
        K8sJson.read(
            json("""
                {'metadata': {'labels': {'app': 'web'}},
                 'spec': {'selector': {}, 'future': 1, 'template': {'spec': {'containers': [
                   {'name': 'web', 'args': ['-v']}, {'name': 'proxy', 'image': 'envoy'}]}}}}""")
                .toString(),
            DeploymentArgs.class);

    preview.run(
        () -> {
          Output<String> unknown = Widgets.otherId();
          Consumer<PodSpecInput.Builder> image =
              pod -> pod.editContainers(0, web -> web.image(unknown));
          return new DeploymentResource(
              "web",
              DeploymentInitArgs.builder(known)
                  .editMetadata(meta -> meta.putLabels("build", unknown))
                  .editSpec(spec -> spec.editTemplate(template -> template.editSpec(image)))
                  .build());
        });

    assertThat(preview.inputs("web"))
        .isEqualTo(
            json(
                """
                {'apiVersion': 'apps/v1', 'kind': 'Deployment',
                 'metadata': {'labels': {'app': 'web', 'build': '?'}},
                 'spec': {'selector': {}, 'future': 1, 'template': {'spec': {'containers': [
                   {'name': 'web', 'args': ['-v'], 'image': '?'},
                   {'name': 'proxy', 'image': 'envoy'}]}}}}"""));
  }

  @Test
  void outputsStandInsideNestedCollectionsJsonAndEmbeddedObjects() {
    String expected =
        """
        {'size': 1, 'tags': ['a', '?'], 'partsByName': {'lid': {'name': '?', 'weight': 2}},
         'shelves': {'top': [{'name': 'bolt'}, {'name': '?', 'weight': 2}]},
         'extra': {'hosts': ['fixed', '?']},
         'embedded': {'kind': 'Job', 'metadata': {'name': '?'}}}""";

    preview.run(InputsTest::nested);
    update.run(InputsTest::nested);

    assertThat(preview.input("w", "spec")).isEqualTo(json(expected));
    assertThat(update.input("w", "spec")).isEqualTo(json(expected.replace("?", "other-id")));
  }

  private static WidgetResource nested() {
    Output<String> id = Widgets.otherId();
    PartArgs bolt = PartArgs.builder().name("bolt").build();
    PartInput part = PartInput.builder().name(id).weight(2).build();
    return Widgets.withSpec(
        spec ->
            spec.addTags("a")
                .addTags(id)
                .editPartsByName("lid", lid -> lid.name(id).weight(2))
                .shelves(Input.map(Map.of("top", Input.list(List.of(Input.of(bolt), part)))))
                .extra(Input.json(Map.of("hosts", List.of("fixed", id))))
                .embedded(Input.resource(Map.of("kind", "Job", "metadata", Map.of("name", id)))));
  }

  @Test
  void aNestedOutputMakesADependencyEvenWhileItIsUnknownOrAbsent() {
    for (MockEngine engine : List.of(preview, update)) {
      engine.run(
          () -> {
            Output<String> absent = Widgets.empty("other").status().applyValue(Object::toString);
            return Widgets.withSpec(
                spec -> spec.addParts(PartInput.builder().name(absent).build()));
          });

      assertThat(engine.registered.get("w").getPropertyDependenciesOrThrow("spec").getUrnsList())
          .singleElement()
          .asString()
          .endsWith("::other");
    }
  }

  @Test
  void aNullOrAnOutputOfNullLeavesAFieldUnset() {
    update.run(
        () ->
            Widgets.withSpec(
                spec ->
                    spec.count(5)
                        .count((Long) null)
                        .note(Output.ofNullable(null))
                        .ratio(Output.<Double>ofNullable(null).asSecret())));

    assertThat(update.input("w", "spec")).isEqualTo(json("{'size': 1}"));
  }

  @Test
  void aNullItemOrMapValueIsRefused() {
    assertThatThrownBy(() -> Widgets.args(spec -> spec.addTags((String) null)))
        .hasMessageContaining("tags");
    assertThatThrownBy(() -> Widgets.args(spec -> spec.putPartsByName("a", (PartArgs) null)))
        .hasMessageContaining("partsByName");
    assertThat(
            update.failure(
                () -> Widgets.withSpec(spec -> spec.putPartsByName("a", Output.ofNullable(null)))))
        .hasMessageContaining("spec.partsByName.a");
  }

  @Test
  void itemsAreFoundByTheirKeysAndAUnionKeepsOneMember() {
    PodSpecInput pod =
        PodSpecInput.builder()
            .putContainers("sidecar", sidecar -> sidecar.image("proxy"))
            .putContainers("gone", gone -> {})
            .putContainers(
                "app",
                app ->
                    app.putPorts(53, dns -> dns.name("tcp"))
                        .putPorts(53, "UDP", dns -> dns.name("udp"))
                        .putEnv(
                            "X",
                            x ->
                                x.editValueFrom(
                                    from -> from.editFieldRef(ref -> ref.fieldPath("a")))))
            .putContainers(
                "app", app -> app.removePorts(53).putEnv("X", x -> x.value(Output.of("1"))))
            .removeContainers("gone")
            .putNodeSelector("a", "b")
            .removeNodeSelector("a")
            .build();

    update.run(
        () ->
            new DeploymentPatchResource(
                "d",
                DeploymentPatchInitArgs.builder()
                    .editSpec(spec -> spec.editTemplate(template -> template.spec(pod)))
                    .build()));

    assertThat(update.input("d", "spec"))
        .isEqualTo(
            json(
                "{'template': {'spec': {'nodeSelector': {}, 'containers': [{'name': 'sidecar', 'image': 'proxy'}, {'name': 'app', 'env': [{'name': 'X', 'value': '1'}], 'ports': [{'containerPort': 53, 'protocol': 'UDP', 'name': 'udp'}]}]}}}"));
  }

  @Test
  void noItemIsFoundByKeyBesideOneWhoseKeyIsAnOutput() {
    update.run(
        () ->
            assertThatThrownBy(
                    () ->
                        PodSpecInput.builder()
                            .putContainers("a", a -> a.name(Output.of("b")))
                            .removeContainers("b"))
                .hasMessageContaining("the key of one is an Output"));
  }

  @Test
  void aValueThatBreaksAConstraintIsRefusedAsSoonAsItIsKnown() {
    assertThatThrownBy(() -> Widgets.args(spec -> spec.editLimits(limits -> limits.least(0))))
        .hasMessageContaining("spec.limits.least: must be at least 1");
    assertThatThrownBy(() -> Widgets.args(spec -> spec.editLimits(limits -> {})))
        .hasMessageContaining("at least one of");
    assertThat(
            update.failure(
                () ->
                    Widgets.withSpec(
                        spec -> spec.editLimits(limits -> limits.least(Output.of(0))))))
        .hasMessageContaining("must be at least 1");
    assertThat(
            update.failure(
                () ->
                    Widgets.withSpec(
                        spec ->
                            spec.editLimits(
                                limits -> limits.addZones("a").addZones(Output.of("b"))))))
        .hasMessageContaining("spec.limits.zones: must have at most 1 item");
    assertThat(update.registered).doesNotContainKey("w");
  }

  @Test
  void aCollectionThatIsAnOutputCanBeAddedToButNotEdited() {
    update.run(() -> Widgets.withSpec(spec -> spec.tags(Output.of(List.of("a"))).addTags("b")));

    assertThat(update.input("w", "spec")).isEqualTo(json("{'size': 1, 'tags': ['a', 'b']}"));
    WidgetSpecInput.Builder spec = WidgetSpecInput.builder().parts(Output.of(List.of()));
    assertThatThrownBy(() -> spec.editParts(0, part -> part.weight(1)))
        .hasMessage("Cannot edit parts of WidgetSpec: it is an Output. Use applyValue.");
  }

  @Test
  void laterChangesToAListOrABuilderDoNotReachWhatWasBuilt() {
    List<String> tags = new ArrayList<>(List.of("a"));
    WidgetSpecInput.Builder builder = WidgetSpecInput.builder().size(1).tags(tags);
    WidgetSpecInput spec = builder.build();
    tags.add("b");
    builder.addTags("c");
    spec.toBuilder().addTags("d").build();

    update.run(() -> new WidgetResource("w", WidgetInitArgs.builder().spec(spec).build()));

    assertThat(update.input("w", "spec")).isEqualTo(json("{'size': 1, 'tags': ['a']}"));
  }

  @Test
  void oneErrorNamesEveryMissingRequiredField() {
    WidgetInitArgs.Builder builder =
        WidgetInitArgs.builder().editSpec(spec -> spec.addParts(PartInput.builder().build()));

    assertThatThrownBy(builder::build)
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e -> assertThat(e.fields()).containsExactly("spec.size", "spec.parts[0].name"))
        .hasMessage("WidgetInitArgs: missing required fields spec.size, spec.parts[0].name");
  }

  @Test
  void aRequiredFieldInAnOutputIsCheckedOnceItIsKnown() {
    Supplier<WidgetResource> program =
        () ->
            Widgets.withSpec(spec -> spec.size(Widgets.otherId().<Integer>applyValue(id -> null)));

    preview.run(program);

    assertThat(preview.input("w", "spec")).isEqualTo(json("{'size': '?'}"));
    assertThat(update.failure(program))
        .isInstanceOf(MissingFieldException.class)
        .hasMessage("WidgetInitArgs: missing required field spec.size");
    assertThat(update.registered).doesNotContainKey("w");
  }

  @Test
  void aPatchTakesPatchesArgsAndInputsAndRequiresNothing() {
    update.run(
        () ->
            new WidgetPatchResource(
                "w",
                WidgetPatchInitArgs.builder()
                    .spec(WidgetSpecPatch.builder().count(2).build())
                    .editSpec(spec -> spec.note(Widgets.otherId()))
                    .addSpares(PartPatch.builder().weight(1).build())
                    .addSpares(PartArgs.builder().name("bolt").build())
                    .addSpares(PartInput.builder().weight(3).build())
                    .build()));

    assertThat(update.inputs("w"))
        .isEqualTo(
            json(
                """
                {'apiVersion': 'example.com/v1', 'kind': 'Widget',
                 'spec': {'count': 2, 'note': 'other-id'},
                 'spares': [{'weight': 1}, {'name': 'bolt'}, {'weight': 3}]}"""));
  }
}
