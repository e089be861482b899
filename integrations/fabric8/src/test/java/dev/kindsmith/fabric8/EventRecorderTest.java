package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import io.fabric8.kubernetes.client.KubernetesClient;
import org.junit.jupiter.api.Test;

class EventRecorderTest extends OnCluster {
  private final Requested requested = new Requested();

  @Test
  void aRepeatedEventIsOneWithACount() {
    ConfigMap map = all(ConfigMap.class).create(configMap("c"));
    try (KubernetesClient client = requested.client(config()).build()) {
      EventRecorder events = EventRecorder.of(client, "my-operator");
      for (int i = 0; i < 10_000; i++) {
        events.warning(map, "BackupFailed", "The bucket is full");
      }
      events.normal(map, "Resized", "From 1 to 2");
      assertThat(requested.writes()).hasSize(9);
      events.flush();
    }

    assertThat(all(Event.class).list())
        .map(e -> tuple(e.type().get(), e.reason().get(), e.count().get()))
        .containsExactlyInAnyOrder(
            tuple("Warning", "BackupFailed", 10_000), tuple("Normal", "Resized", 1));
    assertThat(cluster.kubectl("describe", "-n", namespace, "configmap", "c").ok())
        .contains("BackupFailed", "x10000", "my-operator", "The bucket is full");
  }

  @Test
  void noLoopFloodsTheServer() {
    ConfigMap messages = all(ConfigMap.class).create(configMap("messages"));
    ConfigMap reasons = all(ConfigMap.class).create(configMap("reasons"));
    try (KubernetesClient client = requested.client(config()).build()) {
      EventRecorder events = EventRecorder.of(client, "my-operator");
      for (int i = 1; i <= 1000; i++) {
        events.warning(messages, "Failed", "Attempt " + i);
        events.warning(reasons, "Failed" + i, "");
      }
      events.flush();
    }

    assertThat(all(Event.class).withFields("involvedObject.name=messages").list())
        .hasSize(11)
        .anyMatch(e -> e.count().get() == 990 && e.message().get().endsWith("Attempt 1000"));
    // One more is earned each minute.
    assertThat(all(Event.class).withFields("involvedObject.name=reasons").list())
        .hasSizeBetween(25, 27);
  }

  @Test
  void anExpiredEventIsMadeAgainAndARefusedOneIsNotThrown() {
    Namespace home = all(Namespace.class).get(namespace).orElseThrow();
    var stored =
        all(Event.class).inNamespace("default").withFields("involvedObject.name=" + namespace);
    EventRecorder events = EventRecorder.of(client, "my-operator");
    events.normal(home, "Seen", "");
    stored.deleteAll();

    events.normal(home, "Seen", "");
    events.normal(
        ConfigMap.builder().editMetadata(m -> m.name("c").namespace("absent")).build(), "Lost", "");

    assertThat(stored.list()).map(e -> e.count().get()).containsExactly(2);
  }
}
