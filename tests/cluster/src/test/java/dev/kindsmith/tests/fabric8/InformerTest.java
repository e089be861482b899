package dev.kindsmith.tests.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static dev.kindsmith.tests.samples.Samples.gizmo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.UnreadableObjectException;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodArgs;
import dev.kindsmith.tests.cluster.OnCluster;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.OldGizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class InformerTest extends OnCluster {
  private final Recorder handler = new Recorder();

  /** Keeps the events, and the state that they add up to. */
  private static final class Recorder implements ResourceEventHandler<K8sObject> {
    final List<String> events = new CopyOnWriteArrayList<>();
    final Map<String, K8sObject> state = new ConcurrentHashMap<>();

    @Override
    public void onAdd(K8sObject object) {
      state.put(name(object), object);
      events.add("add " + name(object));
    }

    @Override
    public void onUpdate(K8sObject before, K8sObject after) {
      state.put(name(after), after);
      events.add("update " + name(after));
    }

    @Override
    public void onDelete(K8sObject object, boolean isFinalStateUnknown) {
      state.remove(name(object));
      events.add("delete " + name(object) + (isFinalStateUnknown ? " unseen" : ""));
    }

    void await(String event) {
      Cluster.await(event, () -> events.contains(event));
    }
  }

  private static String name(K8sObject object) {
    return object.metadata().name().orElseThrow();
  }

  @Test
  void theCacheHasImmutableObjectsJustAsTheServerSentThem() {
    Resources<Pod> pods = all(Pod.class);
    String yaml =
        "metadata: {name: %s, labels: {app: %s}}\nspec: {containers: [{name: c, image: one}]}";
    Pod listed = pods.create(Samples.read(PodArgs.class, yaml.formatted("listed", "web")));

    try (Informer<Pod> informer =
        pods.withLabels("app=web")
            .informer()
            .addIndex(
                "image",
                pod -> List.of(pod.spec().orElseThrow().containers().get(0).image().orElse("")))
            .addHandler(handler)
            .start()) {
      assertThat(informer.list()).containsExactly(listed);
      pods.create(Samples.read(PodArgs.class, yaml.formatted("other", "db")));
      pods.create(Samples.read(PodArgs.class, yaml.formatted("watched", "web")));
      startPods(3);
      handler.await("update watched");

      Pod cached = informer.get("watched").orElseThrow();
      assertThat(K8sJson.writeString(cached)).contains("\"lastProbeTime\":null");
      assertThat(pods.get("watched")).contains(cached);
      assertThat(cached.metadata().labels())
          .isSameAs(informer.get("listed").orElseThrow().metadata().labels());
      assertThat(informer.byIndex("image", "one")).hasSize(2);
      assertThat(informer.isWatching()).isTrue();
      assertThatThrownBy(() -> cached.metadata().labels().put("a", "b"))
          .isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void anInformerCoversAllNamespacesOrAClusterScopedKind() {
    try (Informer<ConfigMap> maps = all(ConfigMap.class).inAnyNamespace().informer().start();
        Informer<Namespace> namespaces = all(Namespace.class).informer().start()) {
      String later = cluster.newNamespace();
      all(ConfigMap.class).inNamespace(later).create(configMap("c"));

      Cluster.await(
          "both", () -> maps.get(later, "c").isPresent() && namespaces.get(later).isPresent());
      assertThatThrownBy(() -> maps.get("c")).hasMessageContaining("all namespaces");
    }
  }

  @Test
  void anUnreadableObjectIsReportedAndTheInformerGoesOn() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    gizmos.apply(gizmo("listed", "extra: text"), "test");
    gizmos.apply(gizmo("spoilt", "extra: 1, finish: GLOSS, tags: [unknown]"), "test");
    List<String> reported = new CopyOnWriteArrayList<>();
    Consumer<UnreadableObjectException> listener =
        failure -> {
          reported.add(failure.name());
          throw new IllegalStateException("Not even a faulty listener stops an informer.");
        };

    try (Informer<OldGizmo> informer =
        all(OldGizmo.class).onUnreadable(listener).informer().addHandler(handler).start()) {
      OldGizmo readable = informer.get("spoilt").orElseThrow();
      gizmos.apply(gizmo("spoilt", "extra: text"), "test");
      gizmos.apply(gizmo("fine", "extra: 2"), "test");
      handler.await("add fine");
      assertThat(reported).containsExactly("listed", "spoilt");
      assertThat(informer.get("listed")).isEmpty();
      assertThat(informer.get("spoilt")).contains(readable);

      gizmos.delete("spoilt");
      gizmos.apply(gizmo("listed", "extra: 3"), "test");
      handler.await("add listed");
      assertThat(handler.events)
          .containsExactly("add spoilt", "add fine", "delete spoilt unseen", "add listed");
    }
  }

  @Test
  void noFinalStateIsLostAcrossARestartOfTheServer() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    ConfigMap changed = maps.create(configMap("changed"));
    maps.create(configMap("deleted"));
    maps.create(configMap("kept"));
    AtomicBoolean isCutOff = new AtomicBoolean();
    try (KubernetesClient own = clientThatFailsWhile(isCutOff);
        Informer<ConfigMap> informer =
            Resources.of(own, ConfigMap.class)
                .inNamespace(namespace)
                .informer()
                .addHandler(handler)
                .start()) {
      isCutOff.set(true);
      cluster.restart();
      maps.replace(changed.toBuilder().putData("key", "new").build());
      maps.delete("deleted");
      maps.create(configMap("added"));
      // With the history gone, the informer cannot catch up by watching.
      cluster.compact();
      isCutOff.set(false);

      handler.await("delete deleted unseen");
      maps.create(configMap("last"));
      handler.await("add last");
      assertThat(informer.list()).containsExactlyInAnyOrderElementsOf(maps.list());
      assertThat(handler.state.values()).containsExactlyInAnyOrderElementsOf(maps.list());
    }
  }

  /** Its requests are refused, as those of an unknown user, for as long as the flag is set. */
  private KubernetesClient clientThatFailsWhile(AtomicBoolean flag) {
    Config config = config();
    String token = config.getAutoOAuthToken();
    config.setOauthTokenProvider(() -> flag.get() ? "expired" : token);
    config.setWatchReconnectInterval(100);
    return new KubernetesClientBuilder().withConfig(config).build();
  }
}
