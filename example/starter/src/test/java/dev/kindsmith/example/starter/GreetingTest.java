package dev.kindsmith.example.starter;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.testing.FakeCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import java.time.Duration;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class GreetingTest {
  private final FakeCluster cluster = FakeCluster.start(KindRegistry.of(Greeting.class), Kinds.ALL);
  private final KubernetesClient client =
      new KubernetesClientBuilder()
          .withConfig(Config.fromKubeconfig(cluster.kubeconfig().toFile()))
          .build();
  private final Resources<Greeting> greetings = Resources.of(client, Greeting.class);

  @AfterEach
  void stop() {
    client.close();
    cluster.close();
  }

  @Test
  void theRuleLimitsTheText() {
    assertEquals(1L, greetings.apply(hello(3), "me").metadata().generation().orElseThrow());
    assertThrows(StatusException.Invalid.class, () -> greetings.apply(hello(999), "me"));
  }

  @Test
  void theOperatorWritesTheText() throws InterruptedException {
    Operator operator = new Operator(options -> options.withKubernetesClient(client));
    operator.register(new GreetingReconciler());
    operator.start();
    try {
      greetings.apply(hello(2), "me");

      ConfigMap made =
          Resources.of(client, ConfigMap.class).awaitReady("hello", Duration.ofMinutes(1));
      assertEquals("Hi! Hi! ", made.data().get("text"));
    } finally {
      operator.stop();
    }
  }

  private static GreetingArgs hello(int times) {
    return GreetingArgs.builder()
        .editMetadata(m -> m.name("hello"))
        .editSpec(s -> s.text("Hi! ").times(times))
        .build();
  }
}
