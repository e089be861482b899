package dev.kindsmith.testing;

import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Time;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.Samples;
import java.io.ByteArrayInputStream;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What only a fake has: a test's controls, its limits, and its refusals. */
class FakeClusterTest {
  private static final String CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";
  private static final HttpClient HTTP =
      HttpClient.newBuilder().proxy(HttpClient.Builder.NO_PROXY).build();

  @AutoClose
  private final FakeCluster cluster = FakeCluster.start(KindRegistry.of(Gizmo.class), Kinds.ALL);

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(cluster.url() + path));
  }

  private static String send(HttpRequest.Builder request) {
    HttpResponse<String> response =
        HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString()).join();
    return response.statusCode() + " " + response.body();
  }

  private String post(String path, String json) {
    return send(request(path).POST(HttpRequest.BodyPublishers.ofString(json.replace('\'', '"'))));
  }

  @Test
  void aSeedKeepsWhatACreateWouldDrop() {
    cluster.setClock(Clock.fixed(Instant.parse("2030-01-02T03:04:05.6Z"), ZoneOffset.UTC));
    Gizmo given =
        read(
            Gizmo.class,
            """
            metadata: {name: g, namespace: shop, uid: mine, generation: 7,
              ownerReferences: [{apiVersion: v1, kind: ConfigMap, name: later, uid: u}]}
            spec: {parts: [{name: p}]}
            status: {phase: Up}""");

    Gizmo stored = cluster.seed(given);

    assertThat(stored.status()).isEqualTo(given.status());
    assertThat(stored.metadata().uid()).contains("mine");
    assertThat(stored.metadata().generation()).contains(7L);
    assertThat(stored.metadata().creationTimestamp()).contains(Time.parse("2030-01-02T03:04:05Z"));
    assertThat(stored.spec().orElseThrow().parts().get(0).count()).contains(1);
    assertThat(send(request("/api/v1/namespaces/shop"))).startsWith("200");
    assertThat(send(request("/apis/cluster.example.com/v1/namespaces/shop/gizmos/g")))
        .startsWith("200");
    assertThat(cluster.writes()).isEmpty();
  }

  @Test
  void aBadSeedIsRefusedWithItsCause() {
    cluster.seed(Samples.gizmo("g", ""));
    Map<GizmoArgs, String> causes =
        Map.of(
            Samples.gizmo("g", ""), "already exists",
            Samples.gizmo("Not a name", ""), "metadata.name",
            Samples.gizmo("h", "sise: 1"), "Gizmo has no field spec.sise");

    causes.forEach(
        (args, cause) ->
            assertThatThrownBy(() -> cluster.seed(args))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause));
    assertThatThrownBy(
            () ->
                cluster.seed(GenericResource.fromMap(Map.of("apiVersion", "a.b/v1", "kind", "C"))))
        .hasMessage("No registry of this FakeCluster has a.b/v1 C.");
  }

  @Test
  void anInvalidSeedMayKeepItsValueButNotChangeIt() {
    cluster.seed(Samples.gizmo("g", "size: -1"));
    String url = "/apis/cluster.example.com/v1/namespaces/default/gizmos/g";

    assertThat(merge(url, "{'spec': {'tags': ['a']}}")).startsWith("200");
    assertThat(merge(url, "{'spec': {'size': -2}}")).startsWith("422");
  }

  private String merge(String url, String patch) {
    return send(
        request(url)
            .header("Content-Type", "application/merge-patch+json")
            .method("PATCH", HttpRequest.BodyPublishers.ofString(patch.replace('\'', '"'))));
  }

  @Test
  void aSeededPodTerminatesUntilItIsDeletedWithNoGrace() {
    Pod pod =
        cluster.seed(
            read(Pod.class, "metadata: {name: p, deletionTimestamp: '2030-01-01T00:00:00Z'}"));
    String url = "/api/v1/namespaces/default/pods/p";

    assertThat(pod.metadata().deletionGracePeriodSeconds()).contains(30L);
    assertThat(merge(url, "{'metadata': {'labels': {'a': 'b'}}}")).startsWith("200");
    assertThat(send(request(url))).startsWith("200");
    assertThat(send(request(url + "?gracePeriodSeconds=0").DELETE())).startsWith("200");
    assertThat(send(request(url))).startsWith("404");
  }

  @Test
  void aServedKindHasACrdThatAnInstallReplaces() {
    String crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
    String crd =
        "{'metadata': {'name': 'gizmos.cluster.example.com'}, 'spec': {'group': 'g.h', 'scope': 'Cluster', 'names': {'kind': 'K', 'plural': 'ks'}, 'versions': [{'name': 'v1'}]}}";

    assertThat(send(request(crds + "/gizmos.cluster.example.com")))
        .contains("Established", "openAPIV3Schema", "finish");
    assertThat(post(crds, crd)).startsWith("201");
    assertThat(post(crds, crd)).startsWith("409");
  }

  @Test
  void writesLeaveOutReadsAndDryRunsAndShowNoBody() {
    String secret = "{'metadata': {'name': 's'}, 'stringData': {'k': 'hunter2'}}";
    post("/api/v1/namespaces/default/secrets?dryRun=All", secret);
    send(request(CONFIG_MAPS));
    post("/api/v1/namespaces/default/secrets", secret);

    assertThat(cluster.writes()).hasToString("[CREATE Secret default/s: 201]");
    assertThat(cluster.writes().get(0).request().body()).contains("hunter2");
  }

  @Test
  void historyIsKeptForAThousandChanges() {
    cluster.seed(Samples.configMap("a"));
    String version =
        cluster.seed(Samples.configMap("b")).metadata().resourceVersion().orElseThrow();
    String token =
        send(request(CONFIG_MAPS + "?limit=1")).replaceAll(".*\"continue\":\"([^\"]+).*", "$1");
    IntStream.range(0, 1000).forEach(i -> cluster.seed(Samples.configMap("c" + i)));
    assertThat(send(request(CONFIG_MAPS + "?continue=" + token)))
        .contains("\"b\"")
        .doesNotContain("\"c0\"");

    cluster.seed(Samples.configMap("d"));

    assertThat(send(request(CONFIG_MAPS + "?continue=" + token)))
        .startsWith("410")
        .contains("Expired");
    assertThat(send(request(CONFIG_MAPS + "?watch=1&resourceVersion=" + version)))
        .contains("\"ERROR\"", "\"Expired\"", "\"code\":410");
  }

  @Test
  void aWatchCanStartWithTheStateAndABookmark() {
    cluster.seed(Samples.configMap("a"));

    assertThat(
            send(
                request(
                    CONFIG_MAPS
                        + "?watch=1&timeoutSeconds=1&sendInitialEvents=true&allowWatchBookmarks=true")))
        .containsSubsequence("ADDED", "BOOKMARK", "k8s.io/initial-events-end");
  }

  @Test
  void aDeletedNamespaceGoesWithItsContents() {
    cluster.seed(Samples.configMap("a").toBuilder().editMetadata(m -> m.namespace("shop")).build());

    assertThat(send(request("/api/v1/namespaces/shop").DELETE())).contains("Terminating");

    assertThat(send(request("/api/v1/configmaps"))).contains("\"items\":[]");
    assertThat(send(request("/api/v1/namespaces/shop"))).startsWith("404");
  }

  @Test
  void aBodyOverThreeMebibytesIsRefusedWithOrWithoutALength() {
    byte[] fits =
        ("{\"metadata\":{\"name\":\"a\"}}" + " ".repeat(3 << 20))
            .substring(0, 3 << 20)
            .getBytes(StandardCharsets.UTF_8);
    byte[] tooLarge = Arrays.copyOf(fits, fits.length + 1);

    assertThat(send(request(CONFIG_MAPS).POST(HttpRequest.BodyPublishers.ofByteArray(tooLarge))))
        .startsWith("413");
    assertThat(
            send(
                request(CONFIG_MAPS)
                    .POST(
                        HttpRequest.BodyPublishers.ofInputStream(
                            () -> new ByteArrayInputStream(tooLarge)))))
        .contains("RequestEntityTooLarge");
    assertThat(
            send(
                request(CONFIG_MAPS)
                    .expectContinue(true)
                    .POST(HttpRequest.BodyPublishers.ofByteArray(fits))))
        .startsWith("201");
    assertThat(post(CONFIG_MAPS, "{'a':".repeat(5000))).startsWith("400");
  }

  @Test
  void whatItCannotDoIsRefusedByName() {
    post(
        "/apis/autoscaling/v2/namespaces/default/horizontalpodautoscalers",
        "{'metadata': {'name': 'h'}, 'spec': {'maxReplicas': 1, 'scaleTargetRef': {'apiVersion': 'a/v1', 'kind': 'K', 'name': 'n'}}}");
    String crd =
        "{'metadata': {'name': '%s'}, 'spec': {'group': 'g.h', 'scope': 'Cluster', 'names': {'kind': 'K', 'plural': 'ks'},"
            + " 'versions': [{'name': 'v1', 'served': true, 'storage': true}]}}";
    String crds = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

    assertThat(
            List.of(
                send(request("/api/v1/namespaces/default/pods/p/log")),
                send(request("/apis/autoscaling/v1/horizontalpodautoscalers")),
                post("/apis/authorization.k8s.io/v1/selfsubjectaccessreviews", "{}"),
                post(crds, crd.formatted("ks.g.h"))))
        .allSatisfy(
            answer ->
                assertThat(answer).startsWith("400").contains("FakeCluster does not support"));
    assertThat(post(crds, crd.formatted("gizmos.cluster.example.com"))).contains("Established");
    assertThat(send(request(CONFIG_MAPS).header("Accept", "application/vnd.kubernetes.protobuf")))
        .startsWith("406");
  }

  @Test
  void closingEndsWatchesAndThreadsAndDeletesTheKubeconfig() throws Exception {
    Path kubeconfig = cluster.kubeconfig();
    URI address = URI.create(cluster.url());
    HTTP.send(
        request(CONFIG_MAPS + "?watch=true").build(), HttpResponse.BodyHandlers.ofInputStream());
    Predicate<Thread> isOurs =
        thread -> thread.getName().endsWith("fake-cluster-" + address.getPort());
    assertThat(Thread.getAllStackTraces().keySet()).anyMatch(isOurs);

    cluster.close();

    assertThat(Thread.getAllStackTraces().keySet()).noneMatch(isOurs);
    assertThat(kubeconfig).doesNotExist();
    assertThat(address.getHost()).isEqualTo("127.0.0.1");
  }

  @Test
  void itNeedsNeitherJunitNorTheBuiltInApi() throws Exception {
    List<URL> classPath = new ArrayList<>();
    for (String entry :
        System.getProperty("java.class.path").split(java.io.File.pathSeparator, -1)) {
      if (!entry.matches(".*(junit|kindsmith-kubernetes|kubernetes.target).*")) {
        classPath.add(Path.of(entry).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
      assertThatThrownBy(() -> loader.loadClass(Test.class.getName()))
          .isInstanceOf(ClassNotFoundException.class);
      Class<?> type = loader.loadClass(FakeCluster.class.getName());
      Object none =
          java.lang.reflect.Array.newInstance(loader.loadClass(KindRegistry.class.getName()), 0);
      try (AutoCloseable bare =
          (AutoCloseable) type.getMethod("start", none.getClass()).invoke(null, none)) {
        URI namespace =
            URI.create(type.getMethod("url").invoke(bare) + "/api/v1/namespaces/default");

        assertThat(send(HttpRequest.newBuilder(namespace))).startsWith("200").contains("Active");
      }
    }
  }
}
