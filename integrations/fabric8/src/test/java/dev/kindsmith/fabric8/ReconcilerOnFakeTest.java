package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.testing.FakeClusterExtension;
import dev.kindsmith.testing.FakeWrite;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A reconciler's unit tests, as the manual shows them. */
class ReconcilerOnFakeTest {
  @RegisterExtension
  static final FakeClusterExtension FAKE =
      FakeClusterExtension.of(KindRegistry.of(Gizmo.class), Kinds.ALL);

  private KubernetesClient client;

  @BeforeEach
  void connect(FakeCluster cluster) {
    Config config = Config.fromKubeconfig(cluster.kubeconfig().toFile());
    client = new KubernetesClientBuilder().withConfig(config).build();
  }

  @Test
  void theSecondReconcileWritesNothing(FakeCluster cluster) {
    Gizmo gizmo = cluster.seed(Samples.gizmo("shop", "size: 2"));
    reconcile(gizmo);
    cluster.clearWrites();

    reconcile(gizmo);

    assertThat(cluster.writes()).isEmpty();
  }

  @Test
  void aFailureHitsOneMatchingRequest(FakeCluster cluster) {
    Gizmo gizmo = cluster.seed(Samples.gizmo("shop", "size: 2"));
    cluster.failNext(request -> request.is(ApiVerb.APPLY, ConfigMap.class), 409);

    assertThatThrownBy(() -> reconcile(gizmo)).isInstanceOf(StatusException.Conflict.class);
    reconcile(gizmo);

    assertThat(cluster.writes())
        .map(FakeWrite::toString)
        .containsExactly(
            "APPLY ConfigMap default/shop: 409, no change", "APPLY ConfigMap default/shop: 201");
    assertThat(cluster.writes().get(1).request().manager()).isEqualTo("my-operator");
  }

  @AfterEach
  void disconnect() {
    client.close();
  }

  private void reconcile(Gizmo gizmo) {
    String name = gizmo.metadata().name().orElseThrow();
    ConfigMapArgs intent = Samples.configMap(name);
    Resources<ConfigMap> configMaps = Resources.of(client, ConfigMap.class);
    if (configMaps
        .get(name)
        .map(live -> ManagedFields.wouldChange(live, "my-operator", intent))
        .orElse(true)) {
      configMaps.apply(intent, "my-operator");
    }
  }
}
