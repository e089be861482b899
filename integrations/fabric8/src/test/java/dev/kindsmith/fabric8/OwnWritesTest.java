package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.operator.Finalizers;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class OwnWritesTest extends OnCluster {
  private static ConfigMapArgs holding(String name, String value) {
    return configMap(name).toBuilder().putData("key", value).build();
  }

  @Test
  void everyReadStraightAfterAWriteSeesIt() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    try (Informer<ConfigMap> informer = configMaps.informer().start()) {
      Resources<ConfigMap> seen = configMaps.writingThrough(informer);
      for (int i = 0; i < 200; i++) {
        ConfigMap written = seen.apply(holding("c", "v" + i), "my-operator");
        assertThat(informer.get("c")).contains(written);
        if (i % 4 == 0) {
          seen.delete("c");
          assertThat(informer.get("c")).isEmpty();
        }
      }
    }
  }

  @Test
  void writesShowWhileTheWatchLagsAndGiveWayOnceItCatchesUp() {
    ExecutorService events = Executors.newSingleThreadExecutor();
    Semaphore gate = new Semaphore(0);
    all(ConfigMap.class).create(holding("deleted", "old"));
    all(ConfigMap.class).create(holding("relabelled", "old"));
    try (KubernetesClient own =
        new KubernetesClientBuilder().withConfig(config()).withTaskExecutor(events).build()) {
      Resources<ConfigMap> maps =
          Resources.of(own, ConfigMap.class).inNamespace(namespace).withLabels("!hidden");
      Informer<ConfigMap> informer =
          maps.informer().addIndex("key", map -> List.of(map.data().get("key"))).start();
      Resources<ConfigMap> seen = maps.writingThrough(informer);
      events.execute(gate::acquireUninterruptibly);

      ConfigMap changed = seen.apply(holding("changed", "new"), "test");
      seen.dryRun().create(holding("dry", "new"));
      seen.inNamespace(cluster.newNamespace()).create(holding("elsewhere", "new"));
      seen.delete("deleted");
      seen.create(holding("brief", "new"));
      seen.delete("brief");
      seen.apply(
          holding("relabelled", "old").toBuilder()
              .editMetadata(m -> m.putLabels("hidden", ""))
              .build(),
          "test");
      assertThat(informer.list()).containsExactly(changed);
      assertThat(informer.byIndex("key", "new")).containsExactly(changed);
      assertThat(informer.byIndex("key", "old")).isEmpty();

      ConfigMap held = seen.create(holding("held", "new"));
      seen.patch("held", Finalizers.add(held, "example.com/hold"));
      seen.delete("held");
      held = informer.get("held").orElseThrow();
      assertThat(held.metadata().deletionTimestamp()).isPresent();
      seen.patch("held", Finalizers.remove(held, "example.com/hold"));
      assertThat(informer.get("held")).isEmpty();

      maps.apply(holding("changed", "by another"), "test");
      maps.create(holding("deleted", "again"));
      gate.release();
      Cluster.await("the watch", () -> informer.get("deleted").isPresent());
      assertThat(informer.list()).containsExactlyInAnyOrderElementsOf(maps.list());
    } finally {
      gate.release();
      events.shutdown();
    }
  }

  @Test
  void anInformerWithAFieldSelectorIsRefused() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    try (Informer<ConfigMap> informer = maps.withFields("metadata.name=a").informer()) {
      assertThatThrownBy(() -> maps.writingThrough(informer))
          .hasMessageContaining("field selector");
    }
  }
}
