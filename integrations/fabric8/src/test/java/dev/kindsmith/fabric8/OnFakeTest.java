package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.testing.FakeClusterExtension;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.ConfigMapBuilder;
import io.fabric8.kubernetes.api.model.apps.DeploymentBuilder;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** fabric8's own DSL and informers, and the adapter, on a fake cluster. */
class OnFakeTest {
  @RegisterExtension
  static final FakeClusterExtension FAKE =
      FakeClusterExtension.of(Kinds.ALL, KindRegistry.of(Gizmo.class));

  private FakeCluster cluster;
  private KubernetesClient client;

  @BeforeEach
  void connect(FakeCluster fake) {
    cluster = fake;
    Config config = Config.fromKubeconfig(fake.kubeconfig().toFile());
    config.setWatchReconnectInterval(10);
    client = new KubernetesClientBuilder().withConfig(config).build();
  }

  @AfterEach
  void disconnect() {
    client.close();
  }

  private static ConfigMap configMap(String name, String value) {
    return new ConfigMapBuilder()
        .withNewMetadata()
        .withName(name)
        .endMetadata()
        .addToData("k", value)
        .build();
  }

  private static final class Events implements Watcher<ConfigMap> {
    final BlockingQueue<String> seen = new LinkedBlockingQueue<>();

    @Override
    public void eventReceived(Action action, ConfigMap object) {
      seen.add(action + " " + object.getData().get("k"));
    }

    @Override
    public void onClose(WatcherException cause) {
      seen.add("gone: " + cause.isHttpGone());
    }

    String next() throws InterruptedException {
      return seen.poll(1, TimeUnit.MINUTES);
    }
  }

  @Test
  void theDslWritesAndAWatchSeesEveryChange() throws InterruptedException {
    Events events = new Events();
    String large = "é😀".repeat(50_000);
    client.configMaps().watch(events);
    client.resource(configMap("a", "one")).create();
    client
        .configMaps()
        .withName("a")
        .edit(old -> new ConfigMapBuilder(old).addToData("k", large).build());
    assertThatThrownBy(
            () -> client.resource(configMap("a", "two")).fieldManager("m").serverSideApply())
        .isInstanceOfSatisfying(
            KubernetesClientException.class, e -> assertThat(e.getCode()).isEqualTo(409));
    client.resource(configMap("a", "two")).fieldManager("m").forceConflicts().serverSideApply();
    client.resource(configMap("a", "x".repeat(200))).update();
    client.configMaps().delete();

    assertThat(List.of(events.next(), events.next(), events.next(), events.next(), events.next()))
        .containsExactly(
            "ADDED one",
            "MODIFIED " + large,
            "MODIFIED two",
            "MODIFIED " + "x".repeat(200),
            "DELETED " + "x".repeat(200));
  }

  @Test
  void theDslScalesReportsStatusAndDiscovers() {
    cluster.seed(Samples.deployment("replicas: 1", "containers: [{name: c, image: i}]"));
    var web = client.apps().deployments().withName("web");

    web.scale(3);
    web.editStatus(
        old -> new DeploymentBuilder(old).editOrNewStatus().withReplicas(3).endStatus().build());

    assertThat(web.get().getSpec().getReplicas()).isEqualTo(3);
    assertThat(web.get().getStatus().getReplicas()).isEqualTo(3);
    assertThat(web.get().getMetadata().getGeneration()).isEqualTo(2);
    assertThat(
            client.genericKubernetesResources("cluster.example.com/v1", "Gizmo").list().getItems())
        .isEmpty();
    assertThat(client.getKubernetesVersion().getMinor()).isEqualTo("34");
  }

  @Test
  void aWatchFromBeforeACompactionIsGone() throws InterruptedException {
    String version =
        client.resource(configMap("a", "one")).create().getMetadata().getResourceVersion();
    client.resource(configMap("b", "two")).create();
    cluster.compact();
    Events events = new Events();

    client.configMaps().withResourceVersion(version).watch(events);
    assertThat(events.next()).isEqualTo("gone: true");
  }

  @Test
  void informersCatchUpAfterTheirWatchesEnd() {
    Resources<Gizmo> gizmos = Resources.of(client, Gizmo.class);
    cluster.seed(Samples.gizmo("old", ""));
    try (Informer<Gizmo> ours = gizmos.informer().start();
        var theirs = client.configMaps().inform()) {
      cluster.closeWatches();
      gizmos.delete("old");
      gizmos.apply(Samples.gizmo("new", "size: 1"), "m");
      client.resource(configMap("a", "one")).create();
      cluster.compact();

      Cluster.await(
          "the adapter's informer", () -> ours.get("new").isPresent() && ours.get("old").isEmpty());
      Cluster.await("fabric8's informer", () -> theirs.getStore().list().size() == 1);
    }
  }
}
