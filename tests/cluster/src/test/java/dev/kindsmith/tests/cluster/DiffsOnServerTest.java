package dev.kindsmith.tests.cluster;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.apps.v1.ControllerRevision;
import dev.kindsmith.kubernetes.apps.v1.ControllerRevisionArgs;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServiceAccount;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import dev.kindsmith.kubernetes.core.v1.ServicePort;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.RandomObjects;
import dev.kindsmith.tests.samples.Samples;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** The server is the judge of each diff, and of what applying it locally gives. */
class DiffsOnServerTest extends OnCluster {
  private static final int PAIRS = 60;

  /** What a patch of the object decides; its controller writes the rest at any time. */
  private static List<Object> contents(K8sObject object) {
    ObjectMeta metadata = object.metadata();
    return List.of(
        JsonValue.of(object.asMap().get("spec")), metadata.labels(), metadata.finalizers());
  }

  private static ObjectMeta withChoicesOf(K8sObject target, K8sObject object) {
    Map<String, Object> metadata = new HashMap<>(object.metadata().asMap());
    for (String key : List.of("labels", "finalizers")) {
      metadata.compute(key, (unused, old) -> target.metadata().asMap().get(key));
    }
    return ObjectMeta.fromMap(metadata);
  }

  /** Tries each patch as a dry run, and then stores the last one. */
  private <T extends K8sObject> T check(
      Resources<T> all, T before, T after, List<PatchBody> patches) {
    String name = before.metadata().name().orElseThrow();
    for (PatchBody patch : patches) {
      assertThat(contents(all.dryRun().patch(name, patch)))
          .as(patch.json())
          .isEqualTo(contents(after));
      assertThat(patch.applyTo(before)).as(patch.json()).isEqualTo(after);
    }
    return all.patch(name, patches.get(patches.size() - 1));
  }

  @Test
  void eachDiffTakesADeploymentToItsTarget() {
    RandomObjects random = new RandomObjects(3);
    Resources<Deployment> deployments = all(Deployment.class);
    Deployment before = deployments.create(random.deployment(true));
    for (int i = 0; i < PAIRS; i++) {
      Deployment target =
          deployments.inNamespace("default").dryRun().create(random.deployment(true));
      Deployment after =
          before.toBuilder()
              .metadata(withChoicesOf(target, before))
              .spec(target.spec().orElseThrow())
              .build();
      before =
          check(
              deployments,
              before,
              after,
              List.of(
                  // The controller writes the status at any time, which a guard would take for a
                  // conflict.
                  Patches.merge(before, after).unguarded(),
                  Patches.json(before, after).unguarded(),
                  Patches.strategic(before, after).unguarded()));
    }
  }

  @Test
  void eachDiffTakesACustomResourceToItsTarget() {
    RandomObjects random = new RandomObjects(4);
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo before = gizmos.create(random.gizmo());
    for (int i = 0; i < PAIRS; i++) {
      Gizmo target = gizmos.inNamespace("default").dryRun().create(random.gizmo());
      Gizmo after =
          before.toBuilder()
              .metadata(withChoicesOf(target, before))
              .spec(target.spec().orElseThrow())
              .build();
      before =
          check(
              gizmos,
              before,
              after,
              List.of(Patches.merge(before, after), Patches.json(before, after)));
    }
  }

  @Test
  void aStaleStrategicDiffMergesLocallyAsItDoesOnTheServer() {
    Resources<ServiceAccount> accounts = all(ServiceAccount.class);
    Random random = new Random(5);
    Supplier<ServiceAccount> draw =
        () -> {
          List<String> names = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f"));
          Collections.shuffle(names, random);
          List<String> some = names.subList(0, 1 + random.nextInt(5));
          return read(
              ServiceAccount.class,
              "metadata: {name: s, finalizers: %s}\nsecrets: %s"
                  .formatted(
                      some.stream().map(name -> "example.com/" + name).toList(),
                      some.stream().map(name -> "{name: " + name + "}").toList()));
        };
    accounts.create(draw.get().toArgs());
    for (int i = 0; i < PAIRS; i++) {
      ServiceAccount live = accounts.replace(draw.get());
      for (PatchBody patch :
          List.of(
              Patches.strategic(draw.get(), draw.get()), Patches.strategic(draw.get().toPatch()))) {
        ServiceAccount onServer = accounts.dryRun().patch("s", patch);
        ServiceAccount local = patch.applyTo(live);
        assertThat(local.secrets())
            .as("%s on %s", patch.json(), live.secrets())
            .isEqualTo(onServer.secrets());
        assertThat(local.metadata().finalizers())
            .as("%s on %s", patch.json(), live.secrets())
            .isEqualTo(onServer.metadata().finalizers());
      }
    }
  }

  @Test
  void aGuardedPatchOfAChangedObjectIsAConflict() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    ConfigMap before = maps.create(Samples.configMap("c"));
    ConfigMap after = before.toBuilder().putData("mine", "1").build();
    maps.replace(before.toBuilder().putData("theirs", "1").build());

    for (PatchBody patch :
        List.of(
            Patches.merge(before, after),
            Patches.strategic(before, after),
            Patches.json(before, after))) {
      assertThatThrownBy(() -> maps.patch("c", patch.guardedBy(before)))
          .isInstanceOf(StatusException.Conflict.class);
      assertThat(maps.dryRun().patch("c", patch).data()).containsKeys("mine", "theirs");
    }
  }

  @Test
  void aStrategicDiffKeepsTheOrderOfPortsThatShareANumber() {
    String yaml = "metadata: {name: dns}\nspec: {clusterIP: None, ports: [%s]}";
    String tcp = "{name: tcp, port: 53, protocol: TCP, targetPort: 53}";
    String others =
        "{name: web, port: 80, protocol: TCP, targetPort: 80}, {name: udp, port: 53, protocol: UDP, targetPort: 53}";
    Service before = all(Service.class).create(read(ServiceArgs.class, yaml.formatted(tcp)));
    List<ServicePort> ports =
        read(Service.class, yaml.formatted(tcp + ", " + others)).spec().orElseThrow().ports();
    Service after = before.toBuilder().editSpec(s -> s.ports(ports)).build();

    check(all(Service.class), before, after, List.of(Patches.strategic(before, after)));
  }

  @Test
  void aStrategicDiffReachesIntoFreeFormJson() {
    String yaml = "metadata: {name: r}\nrevision: 1\ndata: {a: {b: %d}}";
    ControllerRevision before =
        all(ControllerRevision.class).create(read(ControllerRevisionArgs.class, yaml.formatted(1)));
    ControllerRevision after = before.toBuilder().data(Samples.json("{'a':{'b':2}}")).build();
    PatchBody patch = Patches.strategic(before, after);

    assertThat(patch.applyTo(before)).isEqualTo(after);
    // The server gets as far as validation, which shows that it could merge the patch.
    assertThatThrownBy(() -> all(ControllerRevision.class).patch("r", patch))
        .hasMessageContaining("field is immutable");
  }

  @Test
  void aServerDropsNullsInsideTheArraysOfAMergePatch() {
    Gizmo before = all(Gizmo.class).create(Samples.gizmo("g", "size: 1"));
    PatchBody patch =
        Patches.merge(read(GizmoPatch.class, "spec: {extra: [{a: null, b: 1}, null]}"));

    assertThat(all(Gizmo.class).patch("g", patch).spec()).isEqualTo(patch.applyTo(before).spec());
  }

  @Test
  void anApplyCarriesTextThatYamlWouldReadOtherwise() {
    String text = "\ud83d\ude00 \u007f \u0085 \u009f \u2028 \ufeff \uffff \0 \\ud83d\\ude00 / \t\n";
    ConfigMapArgs args = Samples.configMap("c").toBuilder().putData("text", text).build();

    assertThat(all(ConfigMap.class).apply(args, "test").data()).containsEntry("text", text);
  }
}
