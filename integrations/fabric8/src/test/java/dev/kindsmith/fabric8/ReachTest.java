package dev.kindsmith.fabric8;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.Patches;
import dev.kindsmith.Selector;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.NamespacedKubernetesClient;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Kinds with no class, whole collections, and the settings that hold for every request. */
class ReachTest extends OnCluster {
  @Test
  void theObjectsOfAManifestAreAppliedWithNoClass() {
    String yaml =
        """
        {apiVersion: v1, kind: ConfigMap, metadata: {name: c}, data: {a: b}}
        ---
        {apiVersion: cluster.example.com/v1, kind: Gizmo, metadata: {name: g}, spec: {size: 3}}
        """;
    for (K8sObject object : Manifests.reader().parse("---\n" + yaml)) {
      Resources<GenericResource> kind =
          Resources.ofKind(client, object.apiVersion(), object.kind()).inNamespace(namespace);
      GenericResource live = kind.apply(GenericResource.of(object), "my-tool");

      assertThat(live.metadata().uid()).isPresent();
      assertThat(kind.list()).containsExactly(live);
      assertThat(kind.pages(1).flatMap(page -> page.items().stream())).containsExactly(live);
      try (Informer<GenericResource> informer = kind.informer().start()) {
        assertThat(informer.list()).containsExactly(live);
      }
    }
    assertThat(Resources.ofKind(client, "v1", "Namespace").get(namespace)).isPresent();
    assertThatThrownBy(() -> Resources.ofKind(client, "v1", "Gizmo"))
        .isInstanceOf(StatusException.NotFound.class)
        .hasMessageContaining("no kind Gizmo in v1");
    assertThatThrownBy(() -> Resources.ofKind(client, "../v1", "Pod"))
        .hasMessageContaining("group");
  }

  @Test
  void aGenericObjectIsAppliedToItsOwnKindOnly() {
    GenericResource generic = GenericResource.of(configMap("c"));
    Resources<ConfigMap> maps = all(ConfigMap.class);

    assertThat(maps.withFieldManager("me").patch("c", Patches.apply(generic)).data())
        .containsEntry("key", "value");
    assertThatThrownBy(
            () ->
                Resources.ofKind(client, "v1", "Secret")
                    .inNamespace(namespace)
                    .apply(generic, "me"))
        .hasMessage("The object is a v1 ConfigMap, not a v1 Secret.");
  }

  @Test
  void everyWriteNamesItsFieldManager() {
    Resources<ConfigMap> maps = all(ConfigMap.class).force();
    ConfigMap map = maps.withFieldManager("creator").create(configMap("c"));
    map = maps.withFieldManager("replacer").replace(map.toBuilder().putData("a", "1").build());
    map =
        maps.withFieldManager("patcher & co")
            .patch("c", Patches.merge(map, map.toBuilder().putData("b", "2").build()));

    assertThat(map.metadata().managedFields())
        .map(entry -> entry.manager().orElseThrow())
        .containsExactlyInAnyOrder("creator", "replacer", "patcher & co");
  }

  @Test
  void aCollectionIsDeletedAsFarAsItsSelectorsReach() {
    Resources<ConfigMap> maps = all(ConfigMap.class);
    for (String name : List.of("a", "b", "c")) {
      maps.create(configMap(name).toBuilder().editMetadata(m -> m.putLabels("id", name)).build());
    }

    maps.dryRun().deleteAll();
    maps.withLabels(Selector.parse("id in (a, b)")).withFields("metadata.name!=b").deleteAll();

    assertThat(maps.list()).map(EventLog::name).containsExactly("b", "c");
    assertThatThrownBy(() -> maps.inAnyNamespace().deleteAll()).hasMessageContaining("inNamespace");
  }

  @Test
  void aLargeListComesCompressed() {
    ConfigMap large =
        all(ConfigMap.class)
            .create(configMap("c").toBuilder().putData("a", "b".repeat(200_000)).build());
    Requested requested = new Requested();
    try (KubernetesClient own = requested.client(config()).build()) {
      assertThat(Resources.of(own, ConfigMap.class).inNamespace(namespace).list())
          .containsExactly(large);
    }
    assertThat(requested.responses())
        .map(each -> each.header("Content-Encoding"))
        .containsExactly("gzip");
  }

  @Test
  void aClientInAnyNamespaceListsThemAll() {
    ConfigMap map = all(ConfigMap.class).create(configMap("c"));
    KubernetesClient anywhere = client.adapt(NamespacedKubernetesClient.class).inAnyNamespace();

    assertThat(Resources.of(anywhere, ConfigMap.class).list()).contains(map);
    assertThatThrownBy(() -> Resources.of(anywhere, ConfigMap.class).get("c"))
        .hasMessageContaining("inNamespace");
  }

  @Test
  void aPredicateTakesThePlaceOfReadiness() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    ConfigMap created = configMaps.create(configMap("c"));

    ConfigMap filled =
        configMaps.awaitReady("c", map -> map.data().containsKey("key"), Duration.ofMinutes(1));

    assertThat(filled).isEqualTo(created);
    assertThatThrownBy(() -> configMaps.awaitReady("c", map -> map.data().isEmpty(), Duration.ZERO))
        .isInstanceOf(NotReadyException.class)
        .hasMessageContaining("does not pass the test");
  }
}
