package dev.kindsmith.tests.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.apps.v1.DeploymentStrategy;
import dev.kindsmith.kubernetes.apps.v1.DeploymentStrategyPatch;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerPatch;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodPatch;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.kubernetes.core.v1.Volume;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudgetSpec;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudgetSpecPatch;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A typed patch or a builder changes what it names, or refuses. */
class NamedChangesTest {
  private static PodPatch pod(Consumer<PodSpecPatch.Builder> edit) {
    return PodPatch.builder().editSpec(edit).build();
  }

  private static PodPatch app(Consumer<ContainerPatch.Builder> edit) {
    return pod(p -> p.putContainers("app", edit));
  }

  private static void assertRefused(Runnable call, String path) {
    assertThatIllegalArgumentException()
        .isThrownBy(call::run)
        .withMessageStartingWith(path + " ")
        .withMessageContaining("Resources.edit");
  }

  @Test
  void aMergePatchRefusesEveryPartialList() {
    PodPatch image = app(c -> c.image("two"));
    FieldPath path = FieldPath.parse("spec.containers[name=app].image");

    for (PodPatch patch :
        List.of(
            image,
            image.toBuilder().editSpec(p -> p.editContainers(0, c -> c.image("three"))).build(),
            PodPatch.builder().spec(image.spec().value()).build(),
            K8sObjects.with(PodPatch.builder().build(), path, "two"),
            K8sObjects.with(image, path, "three"),
            K8sObjects.replaceAll(
                image, ContainerPatch.class, c -> c.toBuilder().image("three").build()))) {
      assertRefused(() -> Patches.merge(patch), "spec.containers");
      assertThat(Patches.strategic(patch).isEmpty()).isFalse();
      assertThat(Patches.apply(patch).json()).contains("image");
    }
    assertRefused(
        () -> Patches.merge(PodPatch.builder().editMetadata(m -> m.addFinalizers("a/b")).build()),
        "metadata.finalizers");
  }

  @Test
  void aStrategicPatchRefusesAPartialListThatItWouldReplaceOrMismatch() {
    assertRefused(() -> Patches.strategic(app(c -> c.addArgs("-v"))), "spec.containers[0].args");
    assertRefused(
        () ->
            Patches.strategic(
                K8sObjects.with(
                    pod(p -> {}), FieldPath.parse("spec.containers[name=app].args[0]"), "-v")),
        "spec.containers[0].args");
    assertRefused(
        () -> Patches.strategic(pod(p -> p.addNewTolerations(t -> t.key("a")))),
        "spec.tolerations");
    for (Consumer<ContainerPatch.Builder> edit :
        List.<Consumer<ContainerPatch.Builder>>of(
            c -> c.putPorts(53, "UDP", p -> {}),
            c -> c.putPorts(53, p -> {}),
            c -> c.removePorts(53))) {
      assertRefused(() -> Patches.strategic(app(edit)), "spec.containers[0].ports");
    }
  }

  @Test
  void aSelectorThatIsReplacedWholeIsNotSentInPart() {
    PodDisruptionBudgetSpecPatch patch =
        PodDisruptionBudgetSpecPatch.builder()
            .editSelector(s -> s.putMatchLabels("b", "2"))
            .build();
    PodDisruptionBudgetSpec base =
        PodDisruptionBudgetSpec.builder().editSelector(s -> s.putMatchLabels("a", "1")).build();

    assertRefused(() -> Patches.strategic(patch), "selector");
    assertThat(Patches.overlay(base, patch).selector().orElseThrow().matchLabels())
        .containsOnlyKeys("a", "b");
  }

  @Test
  void aListThatWasSetOrCameFromAnObjectIsWhole() {
    ContainerPatch item = ContainerPatch.builder().name("app").addArgs("-v").build();
    Pod live = Pod.builder().editSpec(p -> p.putContainers("app", c -> {})).build();

    for (PodPatch patch :
        List.of(
            pod(p -> p.containers(List.of(item))),
            pod(p -> p.containers(List.of()).addContainers(item)),
            pod(p -> p.removeContainers().addContainers(item)),
            live.toPatch().toBuilder()
                .editSpec(p -> p.putContainers("app", c -> c.addArgs("-v")))
                .build(),
            PodPatch.fromMap(app(c -> c.addArgs("-v")).asMap()))) {
      assertThat(Patches.merge(patch).json())
          .contains("\"containers\":[{\"args\":[\"-v\"],\"name\":\"app\"}]");
    }
  }

  @Test
  void aBuilderDropsTheRivalsOfTheMemberThatItSets() {
    ContainerArgs container =
        ContainerArgs.builder()
            .name("app")
            .putEnv("X", e -> e.editValueFrom(v -> v.editFieldRef(f -> f.fieldPath("a"))))
            .build();
    Volume volume =
        Volume.fromMap(Map.of("name", "v", "emptyDir", Map.of(), "newerSource", Map.of()));
    DeploymentStrategy rolling =
        DeploymentStrategy.builder().editRollingUpdate(r -> r.maxSurge(1)).build();

    assertThat(container.toBuilder().putEnv("X", e -> e.value("1")).build().env().get(0).asMap())
        .isEqualTo(Map.of("name", "X", "value", "1"));
    assertThat(container.toBuilder().putEnv("X", e -> e.value(null)).build()).isEqualTo(container);
    assertThat(volume.toBuilder().editSecret(s -> {}).build().asMap())
        .containsOnlyKeys("name", "secret");
    assertThat(volume.toBuilder().name("w").build().asMap()).hasSize(3);
    assertThat(rolling.toBuilder().type("Recreate").build().asMap()).containsOnlyKeys("type");
    assertThat(rolling.toBuilder().type("RollingUpdate").build().asMap()).hasSize(2);
  }

  @Test
  void aPatchRemovesTheRivalsOfTheMemberThatItSets() {
    DeploymentStrategyPatch recreate = DeploymentStrategyPatch.builder().type("Recreate").build();

    assertThat(Patches.strategic(app(c -> c.putEnv("X", e -> e.value("1")))).json())
        .contains("{\"name\":\"X\",\"value\":\"1\",\"valueFrom\":null}");
    assertThat(Patches.strategic(app(c -> c.removeEnv("X"))).json()).doesNotContain("null");
    assertThat(Patches.apply(app(c -> c.putEnv("X", e -> e.value("1")))).json())
        .doesNotContain("null");
    assertThat(Patches.merge(recreate).json())
        .isEqualTo("{\"type\":\"Recreate\",\"rollingUpdate\":null}");
  }
}
