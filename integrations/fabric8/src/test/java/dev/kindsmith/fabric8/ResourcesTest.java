package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRole;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRoleArgs;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.GizmoStatus;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ResourcesTest extends OnCluster {
  private static String name(K8sObject object) {
    return object.metadata().name().orElseThrow();
  }

  @Test
  void anObjectIsCreatedReadReplacedAndDeleted() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    ConfigMap created = maps.create(configMap("c"));

    assertThat(maps.get("c")).contains(created);
    assertThat(maps.replace(created.toBuilder().putData("key", "né \ud83d\ude00").build()).data())
        .containsEntry("key", "né \ud83d\ude00");
    assertThat(maps.delete("c")).isTrue();
    assertThat(maps.delete("c")).isFalse();
    assertThat(maps.get("c")).isEmpty();
    assertThat(maps.create(created.toArgs()).metadata().uid())
        .isNotEqualTo(created.metadata().uid());
  }

  @Test
  void aClusterScopedKindHasNoNamespaceAndMayHaveAnOddName() {
    String name = "test:" + namespace + " a+b?c#d";
    Resources<ClusterRole> roles = all(ClusterRole.class);
    roles.apply(ClusterRoleArgs.builder().editMetadata(m -> m.name(name)).build(), "a b&force=x");

    assertThat(roles.get(name).map(ResourcesTest::name)).contains(name);
    assertThat(roles.list()).extracting(ResourcesTest::name).contains(name, "cluster-admin");
    assertThat(roles.delete(name)).isTrue();
  }

  @Test
  void aNameCannotTurnARequestIntoAnother() {
    all(ConfigMap.class).create(configMap("c"));

    for (String name : List.of("", ".", "..", "c/status", "%63")) {
      assertThatThrownBy(() -> all(ConfigMap.class).delete(name))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThatThrownBy(() -> all(ConfigMap.class).inNamespace(""))
        .hasMessageContaining("needs a namespace");
    assertThat(all(ConfigMap.class).list()).hasSize(1);
  }

  @Test
  void anObjectGoesToItsOwnNamespaceUnlessAnotherWasChosen() {
    ConfigMapArgs args =
        configMap("c").toBuilder().editMetadata(m -> m.namespace(namespace)).build();
    Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class);

    assertThat(maps.create(args).metadata().namespace()).contains(namespace);
    assertThat(maps.dryRun().create(configMap("c")).metadata().namespace()).contains("default");
    assertThatThrownBy(() -> maps.inNamespace("default").create(args))
        .hasMessageContaining("not in default");
    assertThatThrownBy(() -> maps.inAnyNamespace().get("c")).hasMessageContaining("inNamespace");
  }

  @Test
  void listsArePagedAndSelected() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    for (int i = 0; i < 7; i++) {
      String tier = i < 5 ? "web" : "db";
      configMaps.create(
          configMap("c" + i).toBuilder().editMetadata(m -> m.putLabels("tier", tier)).build());
    }

    List<ConfigMap> web = configMaps.withLabels("tier in (web, edge)").list();
    Stream<K8sList<ConfigMap>> pages = configMaps.pages(3);

    assertThat(web).hasSize(5);
    assertThat(pages.map(page -> page.items().size())).containsExactly(3, 3, 1);
    assertThat(
            configMaps
                .inAnyNamespace()
                .withLabels("tier")
                .withLabels("tier!=web")
                .withFields("metadata.namespace=" + namespace)
                .withFields("metadata.name!=c5")
                .list())
        .extracting(ResourcesTest::name)
        .containsExactly("c6");
  }

  @Test
  void listsAndInformersGoPastTheFirstPage() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    IntStream.range(0, 501).parallel().forEach(i -> maps.create(configMap("c" + i)));

    try (Informer<ConfigMap> informer = maps.informer().start()) {
      assertThat(informer.list()).hasSize(501);
    }
    assertThat(maps.list()).hasSize(501);
  }

  @Test
  void aPageThatHasExpiredSaysSo() {
    all(ConfigMap.class).create(configMap("a"));
    all(ConfigMap.class).create(configMap("b"));
    Stream<K8sList<ConfigMap>> pages = all(ConfigMap.class).pages(1);
    all(ConfigMap.class).delete("b");
    cluster.compact();

    assertThatThrownBy(pages::toList).isInstanceOf(StatusException.Expired.class);
  }

  @Test
  void aDryRunStoresNothing() {
    ConfigMap stored = all(ConfigMap.class).create(configMap("c"));
    ConfigMap edited = stored.toBuilder().putData("more", "x").build();
    Resources<ConfigMap> dry = all(ConfigMap.class).dryRun();

    assertThat(name(dry.create(configMap("d")))).isEqualTo("d");
    assertThat(dry.replace(edited).data()).containsKey("more");
    assertThat(dry.apply(edited.toArgs(), "test").data()).containsKey("more");
    assertThat(dry.patch("c", Patches.json(stored, edited)).data()).containsKey("more");
    assertThat(dry.delete("c")).isTrue();
    assertThat(all(ConfigMap.class).list()).containsExactly(stored);
  }

  @Test
  void aStatusIsWrittenThroughItsSubresource() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo gizmo = gizmos.create(Samples.gizmo("g", "size: 1"));
    GizmoPatch patch = read(GizmoPatch.class, "metadata: {name: g}\nstatus: {phase: Patched}");

    assertThat(gizmos.patch("g", Patches.merge(patch)).status()).isEmpty();
    assertThat(
            gizmos
                .replaceStatus(gizmo.toBuilder().editStatus(s -> s.phase("Put")).build())
                .status()
                .flatMap(GizmoStatus::phase))
        .contains("Put");
    assertThat(gizmos.patchStatus("g", Patches.merge(patch)).status().flatMap(GizmoStatus::phase))
        .contains("Patched");
    assertThatThrownBy(() -> gizmos.patch("g", Patches.apply(patch)))
        .hasMessageContaining("field manager");
  }

  @Test
  void aWatchStartsFromAListOrFromThePresent() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    maps.create(configMap("earlier"));
    String version =
        maps.pages(10).findFirst().orElseThrow().metadata().resourceVersion().orElseThrow();
    ConfigMap created = maps.create(configMap("c"));
    List<String> events = new CopyOnWriteArrayList<>();
    Watcher<ConfigMap> watcher =
        new Watcher<>() {
          @Override
          public void eventReceived(Action action, ConfigMap map) {
            events.add(action + " " + name(map) + " " + map.data());
          }

          @Override
          public void onClose(WatcherException cause) {
            events.add(cause.toString());
          }
        };

    Watch watch = maps.withFields("metadata.name!=hidden").watch(version, watcher);
    maps.create(configMap("hidden"));
    maps.replace(created.toBuilder().putData("key", "new").build());
    maps.delete("c");
    Cluster.await("three events", () -> events.size() >= 3);
    watch.close();
    watch = maps.withFields("metadata.name=earlier").watch(watcher);
    Cluster.await("the object that was there", () -> events.size() >= 4);
    watch.close();

    assertThat(events)
        .containsExactly(
            "ADDED c {key=value}",
            "MODIFIED c {key=new}",
            "DELETED c {key=new}",
            "ADDED earlier {key=value}");
  }
}
