package dev.kindsmith.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.server.mock.KubernetesCrudDispatcher;
import io.fabric8.kubernetes.client.server.mock.KubernetesMockServer;
import io.fabric8.mockwebserver.Context;
import io.fabric8.mockwebserver.MockWebServer;
import java.net.InetAddress;
import java.util.HashMap;
import org.junit.jupiter.api.Test;

/** fabric8's mock server, on which many users' tests run. */
class MockServerTest {
  @Test
  void aMissingObjectIsNoError() {
    KubernetesMockServer server =
        new KubernetesMockServer(
            new Context(),
            new MockWebServer(),
            new HashMap<>(),
            new KubernetesCrudDispatcher(),
            false);
    server.init(InetAddress.getLoopbackAddress(), 0);
    try (KubernetesClient client = server.createClient()) {
      Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class);
      ConfigMap created = maps.create(Samples.configMap("c"));

      assertThat(maps.list()).containsExactly(created);
      assertThat(maps.delete("c")).isTrue();
      assertThat(maps.get("c")).isEmpty();
      assertThat(maps.delete("c")).isFalse();
    } finally {
      server.destroy();
    }
  }
}
