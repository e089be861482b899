package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static dev.kindsmith.tests.samples.Samples.gizmo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodArgs;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.OldGizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.CuttableLink;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class InformerTest extends OnCluster {
  private final EventLog handler = new EventLog();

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
  void anIndexOrAHandlerThatThrowsCostsNoEvent() {
    Resources<ConfigMap> maps = all(ConfigMap.class).withLabels("!absent");
    ConfigMap bad = maps.create(configMap("bad"));
    EventLog faulty =
        new EventLog() {
          @Override
          public void onAdd(K8sObject object) {
            throw new AssertionError("An Error, which fabric8 does not catch.");
          }
        };
    try (Informer<ConfigMap> informer =
        maps.informer()
            .addIndex("owner", map -> List.of(map.data().get("owner")))
            .addHandler(faulty)
            .addHandler(handler)
            .start()) {
      maps.create(configMap("good").toBuilder().putData("owner", "me").build());
      maps.replace(bad.toBuilder().putData("key", "new").build());
      handler.await("update bad");
      assertThat(informer.get("bad")).isEqualTo(maps.get("bad"));
      assertThat(informer.byIndex("owner", "me")).map(EventLog::name).containsExactly("good");

      maps.delete("bad");
      handler.await("delete bad");
      assertThat(handler.events).containsExactly("add bad", "add good", "update bad", "delete bad");
    }
  }

  @Test
  void anObjectPastALimitOfTheCodecIsJustUnreadable() {
    String path = "/apis/cluster.example.com/v1/namespaces/" + namespace + "/gizmos";
    String gizmo =
        """
        {"apiVersion":"cluster.example.com/v1","kind":"Gizmo","metadata":{"name":"%s"},
         "spec":{"extra":%s}}
        """;
    String deep = "[".repeat(1100) + "]".repeat(1100);
    String wide = "{\"" + "k".repeat(60_000) + "\":1}";
    cluster.send("POST", path, gizmo.formatted("deep", deep)).ok();
    cluster.send("POST", path, gizmo.formatted("fine", "\"\u00e9\"")).ok();
    cluster.send("POST", path, gizmo.formatted("wide", wide)).ok();
    List<String> reported = new CopyOnWriteArrayList<>();
    Resources<Gizmo> gizmos = all(Gizmo.class).onUnreadable(e -> reported.add(e.name()));

    try (Informer<Gizmo> informer = gizmos.informer().addHandler(handler).start()) {
      cluster.send("POST", path, gizmo.formatted("deeper", deep)).ok();
      cluster.send("POST", path, gizmo.formatted("wider", wide)).ok();
      gizmos.create(gizmo("last", ""));
      handler.await("add last");

      assertThat(reported).containsExactly("deep", "wide", "deeper", "wider");
      assertThat(informer.list()).map(EventLog::name).containsExactlyInAnyOrder("fine", "last");
      assertThat(informer.get("fine")).isEqualTo(gizmos.get("fine"));
      assertThatThrownBy(gizmos::list)
          .isInstanceOf(UnreadableObjectException.class)
          .hasMessageContaining(namespace + "/deep");
      assertThatThrownBy(() -> gizmos.get("wide")).isInstanceOf(UnreadableObjectException.class);
    } finally {
      gizmos.deleteAll();
    }
  }

  @Test
  void anInformerOfMetadataIsSentNothingElse() {
    Resources<ConfigMap> maps = all(ConfigMap.class).withLabels("!absent");
    ConfigMap listed = maps.create(configMap("listed"));
    try (Informer<GenericResource> informer = maps.metadataInformer().addHandler(handler).start()) {
      ConfigMap watched = maps.create(configMap("watched"));
      handler.await("add watched");

      assertThat(informer.list())
          .allSatisfy(
              each -> assertThat(each.asMap()).containsOnlyKeys("apiVersion", "kind", "metadata"))
          .map(GenericResource::metadata)
          .containsExactlyInAnyOrder(listed.metadata(), watched.metadata());
      assertThat(maps.listMetadata()).containsExactly(listed.metadata(), watched.metadata());
      assertThat(maps.get("watched")).as("other requests of the client").contains(watched);
    }
  }

  @Test
  void noFinalStateIsLostWhileTheServerIsOutOfReach() throws IOException {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    ConfigMap changed = maps.create(configMap("changed"));
    maps.create(configMap("deleted"));
    maps.create(configMap("kept"));
    all(Gizmo.class).create(gizmo("reborn", "extra: 1"));
    EventLog reborn = new EventLog();
    AtomicBoolean isCutOff = new AtomicBoolean();
    try (CuttableLink link = new CuttableLink(config().getMasterUrl());
        KubernetesClient own = clientThatFailsWhile(isCutOff, link.url());
        Informer<ConfigMap> informer =
            Resources.of(own, ConfigMap.class)
                .inNamespace(namespace)
                .informer()
                .addHandler(handler)
                .start();
        Informer<OldGizmo> old =
            Resources.of(own, OldGizmo.class)
                .inNamespace(namespace)
                .informer()
                .addHandler(reborn)
                .start()) {
      isCutOff.set(true);
      link.cut();
      maps.replace(changed.toBuilder().putData("key", "new").build());
      maps.delete("deleted");
      maps.create(configMap("added"));
      all(Gizmo.class).delete("reborn");
      all(Gizmo.class).create(gizmo("reborn", "extra: text"));
      // With the history gone, the informer cannot catch up by watching.
      cluster.compact();
      isCutOff.set(false);

      handler.await("delete deleted unseen");
      reborn.await("delete reborn unseen");
      assertThat(old.list()).as("an object whose name an unreadable one took").isEmpty();
      maps.create(configMap("last"));
      handler.await("add last");
      assertThat(informer.list()).containsExactlyInAnyOrderElementsOf(maps.list());
      assertThat(handler.state.values()).containsExactlyInAnyOrderElementsOf(maps.list());
    }
  }

  /** Its requests are refused, as those of an unknown user, for as long as the flag is set. */
  private KubernetesClient clientThatFailsWhile(AtomicBoolean flag, String url) {
    Config config = config();
    config.setMasterUrl(url);
    String token = config.getAutoOAuthToken();
    config.setOauthTokenProvider(() -> flag.get() ? "expired" : token);
    config.setWatchReconnectInterval(100);
    return new KubernetesClientBuilder().withConfig(config).build();
  }
}
