package dev.kindsmith.tests.cluster;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sObjects;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.Quantity;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentPatch;
import dev.kindsmith.kubernetes.apps.v1.DeploymentSpecArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.KeyToPath;
import dev.kindsmith.kubernetes.core.v1.PodSpec;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.SecretPatch;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.GizmoSpec;
import dev.kindsmith.tests.samples.OldGizmo;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The ways in which a typed model can harm a cluster or its own process, and that ours do not. */
class SafeWritesTest extends OnCluster {
  private static final String POD =
      "tolerations: [{operator: Exists}], containers: [{name: app, image: one, command: [c], args: [a]}]";

  private static PodSpec pod(Deployment deployment) {
    return deployment.spec().orElseThrow().template().spec().orElseThrow();
  }

  @Test
  void forcingOneImageLeavesEveryOtherFieldAlone() {
    Resources<Deployment> deployments = all(Deployment.class);
    Deployment before = deployments.apply(Samples.deployment("replicas: 0", POD), "installer");

    DeploymentPatch image =
        DeploymentPatch.builder()
            .editMetadata(m -> m.name("web"))
            .editSpec(
                s ->
                    s.editTemplate(
                        t -> t.editSpec(p -> p.putContainers("app", c -> c.image("two")))))
            .build();
    Deployment after = deployments.force().apply(image, "image-updater");

    Container expected = pod(before).containers().get(0).toBuilder().image("two").build();
    assertThat(pod(after)).isEqualTo(pod(before).toBuilder().containers(List.of(expected)).build());
  }

  @Test
  void anUnsetNumberOrFlagOfADeclaredTypeIsNotSent() {
    all(Gizmo.class).apply(Samples.gizmo("g", "size: 3, enabled: true"), "first");
    GizmoArgs note =
        GizmoArgs.builder().editMetadata(m -> m.name("g")).editSpec(s -> s.note("n")).build();

    GizmoSpec spec = all(Gizmo.class).force().apply(note, "second").spec().orElseThrow();

    assertThat(spec.asMap()).isEqualTo(Map.of("size", 3, "enabled", true, "note", "n"));
  }

  @Test
  void anEmptyListIsSentAndAnUntouchedOneIsNot() {
    all(Gizmo.class)
        .create(
            Samples.gizmo("g", "steps: [1], tags: [a]").toBuilder()
                .editMetadata(m -> m.addFinalizers("example.com/f"))
                .build());
    GizmoPatch patch =
        GizmoPatch.builder()
            .editMetadata(m -> m.putLabels("a", "b"))
            .editSpec(s -> s.steps(List.of()))
            .build();

    Gizmo after = all(Gizmo.class).patch("g", Patches.merge(patch));

    assertThat(after.spec().orElseThrow().asMap())
        .isEqualTo(Map.of("steps", List.of(), "tags", List.of("a")));
    assertThat(after.metadata().finalizers()).containsExactly("example.com/f");
  }

  @Test
  void aPatchRemovesFieldsAndMapEntries() {
    Resources<Deployment> deployments = all(Deployment.class);
    deployments.create(
        Samples.deployment("replicas: 0", POD).toBuilder()
            .editMetadata(m -> m.putLabels("canary", "yes"))
            .build());

    DeploymentPatch patch =
        DeploymentPatch.builder()
            .editMetadata(m -> m.removeLabels("canary"))
            .editSpec(s -> s.editTemplate(t -> t.editSpec(p -> p.removeTolerations())))
            .build();
    Deployment patched = deployments.patch("web", Patches.strategic(patch));

    assertThat(patched.metadata().labels()).isEmpty();
    assertThat(pod(patched).tolerations()).isEmpty();
    assertThat(pod(patched).containers().get(0).args()).containsExactly("a");
  }

  @Test
  void requiredFieldsAreCheckedBeforeSendingAndNotOnReading() {
    assertThatThrownBy(() -> DeploymentSpecArgs.builder().replicas(1).build())
        .isInstanceOf(MissingFieldException.class)
        .hasMessageContainingAll("selector", "template");
    assertThat(read(Deployment.class, "spec: {replicas: 1}").spec().orElseThrow().replicas())
        .contains(1);
  }

  @Test
  void anUpdateByAnOlderProgramKeepsFieldsAndEnumValuesThatItDoesNotKnow() {
    Gizmo created =
        all(Gizmo.class).create(Samples.gizmo("g", "size: 1, finish: GLOSS, tags: [a]"));

    OldGizmo old = all(OldGizmo.class).get("g").orElseThrow();
    all(OldGizmo.class).replace(old.toBuilder().editSpec(s -> s.size(2)).build());

    assertThat(all(Gizmo.class).get("g").orElseThrow().spec())
        .contains(created.spec().orElseThrow().toBuilder().size(2).build());
  }

  @Test
  void aSecretPrintsNoData() {
    SecretArgs args = read(SecretArgs.class, "metadata: {name: s}\nstringData: {key: hunter2}");
    Secret live = all(Secret.class).apply(args, "test");

    assertThat(
            List.of(args, live, ManagedFields.extract(live, "test", SecretPatch.class)).toString())
        .contains("name=s")
        .doesNotContain("hunter2", "aHVudGVyMg");
  }

  @Test
  void badInputIsRefusedRatherThanMisreadOrChokedOn() {
    StringBuilder aliases = new StringBuilder("a0: &a0 [x]\n");
    for (int i = 1; i < 40; i++) {
      aliases.append("a%d: &a%1$d [*a%d, *a%2$d]\n".formatted(i, i - 1));
    }

    assertThatThrownBy(() -> read(ConfigMap.class, aliases.toString()))
        .hasMessageContaining("Aliases");
    assertThatThrownBy(() -> read(ConfigMap.class, "a: " + "[".repeat(50_000) + "]".repeat(50_000)))
        .hasMessageContaining("deep");
    assertThatThrownBy(() -> Quantity.parse("1e100000000"))
        .isInstanceOf(IllegalArgumentException.class);
    assertThat(read(KeyToPath.class, "mode: 0644").mode()).contains(420);
    for (String replicas : List.of("4294967297", "1.9")) {
      assertThatThrownBy(() -> read(Deployment.class, "spec: {replicas: " + replicas + "}"))
          .hasMessageContaining("spec.replicas");
    }
  }

  @Test
  void aStrategicPatchSwitchesTheMemberOfAUnionAndLeavesTheSidecarAlone() {
    Resources<Deployment> deployments = all(Deployment.class);
    Deployment before =
        deployments.create(
            Samples.deployment(
                "replicas: 0",
                "volumes: [{name: v, emptyDir: {}}], containers: [{name: app, image: one, livenessProbe: {exec: {command: [a]}}, env: [{name: X, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}, {name: proxy, image: p}]"));
    Consumer<PodSpecPatch.Builder> change =
        p ->
            p.putVolumes("v", v -> v.editSecret(s -> s.secretName("s")))
                .putVolumes("new", v -> v.editEmptyDir(e -> {}))
                .putContainers(
                    "app",
                    c ->
                        c.putEnv("X", e -> e.value("1"))
                            .putEnv("NEW", e -> e.value("2"))
                            .editLivenessProbe(l -> l.editTcpSocket(t -> t.port(80))));

    Deployment after =
        deployments.patch(
            "web",
            Patches.strategic(
                DeploymentPatch.builder()
                    .editSpec(
                        s ->
                            s.editStrategy(y -> y.type("Recreate"))
                                .editTemplate(t -> t.editSpec(change)))
                    .build()));

    assertThat(pod(after).volumes())
        .map(v -> v.asMap().keySet())
        .containsExactly(Set.of("name", "secret"), Set.of("name", "emptyDir"));
    assertThat(pod(after).containers().get(0).env())
        .map(e -> e.value().orElseThrow())
        .containsExactly("1", "2");
    assertThat(pod(after).containers().get(1)).isEqualTo(pod(before).containers().get(1));
  }

  @Test
  void aDiffByIndexIsRefusedOnceAnotherWriterHasAddedASidecar() {
    Resources<Deployment> deployments = all(Deployment.class);
    Deployment before = deployments.create(Samples.deployment("replicas: 0", POD));
    Deployment after =
        K8sObjects.replaceAll(before, Container.class, c -> c.toBuilder().image("two").build());
    deployments.patch(
        "web",
        Patches.strategic(
            DeploymentPatch.builder()
                .editSpec(
                    s ->
                        s.editTemplate(
                            t -> t.editSpec(p -> p.putContainers("mesh", c -> c.image("mesh")))))
                .build()));

    for (PatchBody diff : List.of(Patches.json(before, after), Patches.merge(before, after))) {
      assertThatThrownBy(() -> deployments.patch("web", diff))
          .isInstanceOf(StatusException.Conflict.class);
    }
    assertThat(pod(deployments.patch("web", Patches.strategic(before, after))).containers())
        .map(c -> c.image().orElseThrow())
        .containsExactly("mesh", "two");
  }
}
