package dev.kindsmith.tests.patch;

import static dev.kindsmith.tests.samples.Samples.gizmo;
import static dev.kindsmith.tests.samples.Samples.json;
import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.EnvVar;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.RandomObjects;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiffTest {
  private static Pod pod(String containers) {
    return read(Pod.class, "spec: {containers: " + containers + "}");
  }

  private static ConfigMap withMetadata(String metadata) {
    return read(ConfigMap.class, "metadata: {" + metadata + "}");
  }

  private static <T> List<PatchBody> diffs(T before, T after) {
    return List.of(
        Patches.merge(before, after),
        Patches.strategic(before, after),
        Patches.json(before, after));
  }

  @Test
  void eachFormatSaysOnlyWhatChanged() {
    Pod before = pod("[{name: a, image: one}, {name: b, image: one}, {name: c}]");
    Pod after = pod("[{name: b, image: two}, {name: c}]");

    assertThat(json(Patches.merge(before, after)))
        .isEqualTo(json("{'spec':{'containers':[{'name':'b','image':'two'},{'name':'c'}]}}"));
    assertThat(json(Patches.strategic(before, after)))
        .isEqualTo(
            json(
                """
                {'spec': {'$setElementOrder/containers': [{'name':'b'}, {'name':'c'}],
                  'containers': [{'name':'b','image':'two'}, {'name':'a','$patch':'delete'}]}}
                """));
    assertThat(json(Patches.json(before, after)))
        .isEqualTo(
            json(
                """
                [{'op':'remove','path':'/spec/containers/0'},
                 {'op':'replace','path':'/spec/containers/0/image','value':'two'}]
                """));
  }

  @Test
  void aStrategicDiffRemovesOneFinalizerAndLeavesThoseAddedMeanwhile() {
    PatchBody patch =
        Patches.strategic(withMetadata("finalizers: [a, b]"), withMetadata("finalizers: [b]"));

    assertThat(patch.applyTo(withMetadata("finalizers: [a, b, c]")).metadata().finalizers())
        .containsExactly("b", "c");
  }

  @Test
  void aStrategicDiffOfAUnionClearsItsOtherMembers() {
    Deployment before = read(Deployment.class, "spec: {strategy: {type: RollingUpdate}}");
    Deployment after = read(Deployment.class, "spec: {strategy: {type: Recreate}}");
    Deployment defaulted =
        read(
            Deployment.class,
            "spec: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}");

    assertThat(Patches.strategic(before, after).applyTo(defaulted)).isEqualTo(after);
  }

  @Test
  void equalObjectsGiveEmptyDiffsHoweverTheirQuantitiesAreSpelt() {
    Pod before = pod("[{name: a, resources: {limits: {cpu: 2000m}}}]");
    Pod after = pod("[{name: a, resources: {limits: {cpu: 2}}}]");

    assertThat(diffs(before, after)).allMatch(PatchBody::isEmpty);
    assertThat(diffs(before, pod("[]"))).noneMatch(PatchBody::isEmpty);
  }

  @Test
  void aDiffOfKeysIsGuardedOnlyOnRequest() {
    ConfigMap before = withMetadata("resourceVersion: '1', labels: {a: a, c: d}");
    ConfigMap later = withMetadata("resourceVersion: '2'");

    for (PatchBody patch : diffs(before, withMetadata("resourceVersion: '3', labels: {a: b}"))) {
      assertThat(patch.json()).doesNotContain("resourceVersion");
      assertThat(patch.guardedBy(before).applyTo(before).metadata().labels()).containsKey("a");
      assertThatThrownBy(() -> patch.guardedBy(before).applyTo(later))
          .hasMessage("The patch is for resourceVersion 1, but the object has 2.");
      assertThatThrownBy(() -> patch.guardedBy(withMetadata("")))
          .hasMessageContaining("no resourceVersion");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "containers: [{name: a, image: x}]|containers: [{name: a, image: z}]|merge json",
        "containers: [{name: a}]|containers: [{name: a}, {name: b, args: [x]}]|merge json",
        "containers: [{name: a}]|containers: [{name: a, args: [x]}]|merge strategic json",
        "containers: [{name: a}]|containers: [{name: a, ports: [{containerPort: 53}]}]|merge strategic json",
        "tolerations: [{key: a}]|hostname: a|merge strategic json",
        "nodeSelector: {a: b}|hostname: a|merge strategic json",
        "hostname: a|nodeSelector: {a: b}|json",
        "hostname: a|subdomain: a|none"
      })
  void aDiffThatDependsOnItsObjectIsGuarded(String before, String after, String guarded) {
    Function<String, Pod> pod =
        spec ->
            (Pod)
                Manifests.reader(KindRegistry.of(Pod.class))
                    .parse(
                        "{apiVersion: v1, kind: Pod, metadata: {resourceVersion: '7'}, spec: {"
                            + spec
                            + "}}")
                    .get(0);
    Pod from = pod.apply(before);
    Pod to = pod.apply(after);

    Map.of(
            "merge",
            Patches.merge(from, to),
            "strategic",
            Patches.strategic(from, to),
            "json",
            Patches.json(from, to))
        .forEach(
            (format, diff) -> {
              assertThat(diff.equals(diff.guardedBy(from)))
                  .as(format)
                  .isEqualTo(guarded.contains(format));
              assertThat(diff.guardedBy(from).json()).containsOnlyOnce("resourceVersion");
              assertThat(diff.unguarded().json()).doesNotContain("resourceVersion");
              assertThat(diff.applyTo(from)).isEqualTo(to);
            });
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "note: null|spec.note",
        "extra: {a: null}|spec.extra.a",
        "extra: [{a: null}]|spec.extra[0].a"
      })
  void aNullThatIsDataNeedsAJsonPatch(String spec, String path) {
    GizmoArgs before = gizmo("g", "note: text");
    GizmoArgs after = gizmo("g", spec);

    assertThatThrownBy(() -> Patches.merge(before, after))
        .hasMessageStartingWith(path + " would be set to null")
        .hasMessageContaining("Patches.json");
    assertThat(Patches.json(before, after).applyTo(before)).isEqualTo(after);
  }

  @Test
  void aNullThatAServerSentIsNoObstacle() {
    Pod after = read(Pod.class, "status: {conditions: [{type: Ready, lastProbeTime: null}]}");
    JsonValue expected = json("{'status':{'conditions':[{'type':'Ready'}]}}");
    Pod before = Pod.builder().build();

    assertThat(json(Patches.merge(before, after))).isEqualTo(expected);
    assertThat(json(Patches.merge(GenericResource.of(before), GenericResource.of(after))))
        .isEqualTo(expected);
  }

  @Test
  void unknownFieldsAreDiffedToo() {
    Pod before = pod("[{name: a, novel: {x: 1, z: 1}}]");
    Pod after = pod("[{name: a, novel: {x: 2}}]");

    assertThat(diffs(before, after)).allMatch(patch -> patch.applyTo(before).equals(after));
  }

  @Test
  void whatCannotBeDiffedIsRefusedWithAdvice() {
    assertThatThrownBy(() -> Patches.strategic(gizmo("g", ""), gizmo("g", "size: 1")))
        .hasMessageContainingAll("Gizmo is a custom resource", "Patches.merge");
    assertThatThrownBy(() -> Patches.strategic(pod("[{name: a}]"), pod("[{image: i}]")))
        .hasMessageContainingAll("spec.containers[0] needs its name", "Patches.merge");
    assertThatThrownBy(
            () ->
                Patches.strategic(
                    withMetadata("finalizers: [a]"), withMetadata("finalizers: [a, a]")))
        .hasMessageContainingAll("metadata.finalizers repeats a value", "Patches.merge");
    assertThatThrownBy(() -> Patches.merge(pod("[]"), withMetadata("")))
        .hasMessageContaining("two objects of one class");
    assertThatThrownBy(() -> Patches.merge(pod("[]").toPatch(), pod("[]").toPatch()))
        .hasMessageContaining("is itself a patch");
  }

  @Test
  void randomPairsMeetInEveryFormat() {
    RandomObjects random = new RandomObjects(1);
    DeploymentArgs before = random.deployment(true);
    for (int i = 0; i < 500; i++) {
      DeploymentArgs after = random.deployment(true);
      for (PatchBody patch : diffs(before, after)) {
        assertThat(patch.applyTo(before)).as(patch.json()).isEqualTo(after);
      }
      before = after;
    }
  }

  @Test
  void longListsAreDiffedWithinAServersLimitOnOperations() {
    List<EnvVar> variables = new ArrayList<>();
    for (int i = 0; i < 30_000; i++) {
      variables.add(EnvVar.builder().name("V" + i).build());
    }
    Container before = Container.builder().env(variables).build();
    variables.add(20_000, variables.remove(5));
    Container moved = Container.builder().env(variables).build();
    Collections.shuffle(variables, new Random(2));
    Container shuffled = Container.builder().env(variables.subList(0, 25_000)).build();

    assertThat((List<?>) json(Patches.json(before, moved)).toPlain()).hasSize(2);
    assertThat((List<?>) json(Patches.json(before, shuffled)).toPlain()).hasSize(1);
    assertThat(diffs(before, shuffled)).allMatch(patch -> patch.applyTo(before).equals(shuffled));
  }
}
