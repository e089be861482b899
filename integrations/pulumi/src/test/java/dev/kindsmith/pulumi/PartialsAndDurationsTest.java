package dev.kindsmith.pulumi;

import static dev.kindsmith.pulumi.MockEngine.json;
import static dev.kindsmith.pulumi.MockEngine.value;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pulumi.core.Output;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.K8sJson;
import dev.kindsmith.kubernetes.apps.v1.DeploymentSpecPatch;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.pulumi.kinds.DeploymentPatchInitArgs;
import dev.kindsmith.pulumi.kinds.DeploymentPatchResource;
import dev.kindsmith.pulumi.kinds.PartPatch;
import dev.kindsmith.pulumi.kinds.WidgetResource;
import dev.kindsmith.pulumi.kinds.WidgetSpec;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class PartialsAndDurationsTest {
  private static final PartPatch HEAVIER = PartPatch.builder().weight(2).build();

  private final MockEngine engine = MockEngine.update();

  @Test
  void bothTravelInOutputsAndComeBack() {
    WidgetResource widget =
        engine.run(
            () ->
                Widgets.withSpec(
                    spec ->
                        spec.timeout(Output.of(K8sDuration.parse("90m")))
                            .override(Output.of(HEAVIER))));

    assertThat(engine.input("w", "spec"))
        .isEqualTo(json("{'size': 1, 'timeout': '90m', 'override': {'weight': 2}}"));
    WidgetSpec spec = value(widget.spec());
    assertThat(spec.timeout()).contains(K8sDuration.of(Duration.ofMinutes(90)));
    assertThat(spec.override()).contains(HEAVIER);
  }

  @Test
  void aRemovalInAPartialFieldIsRefused() {
    PartPatch removal = K8sJson.read("{\"weight\": null}", PartPatch.class);

    assertThatThrownBy(() -> Widgets.args(spec -> spec.override(removal)))
        .hasMessageContaining("at spec.override.weight: ")
        .hasMessageContaining("cannot carry a removal");
  }

  @Test
  void theDeletionOfAKeyedItemIsRefusedWhereverItStands() {
    PodSpecPatch pod = PodSpecPatch.builder().removeContainers("sidecar").build();
    DeploymentSpecPatch change =
        DeploymentSpecPatch.builder().editTemplate(template -> template.spec(pod)).build();

    assertThatThrownBy(() -> DeploymentPatchInitArgs.builder().spec(change).build())
        .hasMessageContaining("at spec.template.spec.containers[0]: ")
        .hasMessageContaining("deletion of an item");
    assertThat(
            engine.failure(
                () ->
                    new DeploymentPatchResource(
                        "d", DeploymentPatchInitArgs.builder().spec(Output.of(change)).build())))
        .hasMessageContaining("deletion of an item");
    assertThatThrownBy(() -> Widgets.args(spec -> spec.extra(Input.json(pod))))
        .hasMessageContaining("deletion of an item");
  }
}
