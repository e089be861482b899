package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.testing.imported.fake.v1.Lantern;
import dev.kindsmith.testing.imported.lights.v1.Beacon;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A real server and a fake, which get the same requests and must give the same answers. */
final class Twins implements AutoCloseable {
  private static final Map<String, String> COLLECTIONS =
      Map.of(
          "gizmos",
          "/apis/cluster.example.com/v1",
          "lanterns",
          "/apis/fake.example.com/v1",
          "deployments",
          "/apis/apps/v1",
          "jobs",
          "/apis/batch/v1",
          "beacons",
          "/apis/lights.example.com/v1",
          "roles",
          "/apis/rbac.authorization.k8s.io/v1",
          "leases",
          "/apis/coordination.k8s.io/v1",
          "poddisruptionbudgets",
          "/apis/policy/v1");

  private final Cluster cluster = Cluster.get();
  private final KindRegistry custom =
      KindRegistry.of(
          Gizmo.class,
          Lantern.class,
          Beacon.class,
          dev.kindsmith.testing.imported.lights.v1beta1.Beacon.class);
  private final FakeCluster fakeCluster = FakeCluster.start(Kinds.ALL, custom);
  private final Endpoint real = new Endpoint(cluster.kubeconfig());
  private final Endpoint fake = new Endpoint(fakeCluster.kubeconfig());
  private final List<String> history = new ArrayList<>();
  private Neutralizer ofReal;
  private Neutralizer ofFake;
  private String namespace;
  private OfflineJudges judges;

  Twins() throws IOException {
    cluster.install(resource("/META-INF/kindsmith/crds/gizmos.cluster.example.com.yaml"));
    cluster.install(resource("/crds/lanterns.yaml"));
    cluster.install(resource("/crds/beacons.yaml"));
  }

  static String resource(String name) throws IOException {
    try (InputStream text = Twins.class.getResourceAsStream(name)) {
      return new String(text.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  /** From now on, what judges objects without a cluster must give the real server's answers too. */
  void judgeOfflineToo() {
    judges = new OfflineJudges(List.of(Kinds.ALL, custom));
  }

  /** Moves both to a new namespace. */
  void startOver(boolean comparesVersions) {
    namespace = cluster.newNamespace();
    fake.send("POST", "/api/v1/namespaces", "{\"metadata\":{\"name\":\"" + namespace + "\"}}");
    real.forget();
    fake.forget();
    ofReal = new Neutralizer(comparesVersions);
    ofFake = new Neutralizer(comparesVersions);
    history.clear();
  }

  /**
   * Sends a request to both, and returns the real answer if the fake's is the same. A path with no
   * leading slash starts at a collection in the namespace, for which {@code <ns>} stands.
   */
  Endpoint.Heard compare(String verb, String path, String body) {
    Endpoint.Heard[] both = send(verb, path, body);
    Object expected = ofReal.neutral(both[0]);
    Object found = ofFake.neutral(both[1]);
    if (!expected.equals(found)) {
      throw new AssertionError(
          "After%n%s%nthe real server said%n%s%nand the fake%n%s%nThat is:%n%s%n%s"
              .formatted(String.join("\n", history), both[0], both[1], expected, found));
    }
    return both[0];
  }

  /**
   * For objects that a real server's Go code fills in: only the codes and one part must be equal.
   */
  Endpoint.Heard compareAt(String pointer, String verb, String path, String body) {
    Endpoint.Heard[] both = send(verb, path, body);
    assertThat(ofFake.neutral(part(both[1], pointer)))
        .as("%s%n%s%n%s", history, both[0], both[1])
        .isEqualTo(ofReal.neutral(part(both[0], pointer)));
    return both[0];
  }

  /** As {@link #compareAt} for a GET, but gives the real server's controllers time to catch up. */
  Endpoint.Heard await(String pointer, String path) {
    Object expected = ofFake.copy().neutral(part(fake.send("GET", resolve(path), ""), pointer));
    Cluster.await(
        path + " to be " + expected,
        () ->
            ofReal
                .copy()
                .neutral(part(real.send("GET", resolve(path), ""), pointer))
                .equals(expected));
    return compareAt(pointer, "GET", path, "");
  }

  private static Endpoint.Heard part(Endpoint.Heard heard, String pointer) {
    JsonNode part = heard.body().at(pointer);
    String field = pointer.substring(pointer.lastIndexOf('/') + 1);
    ObjectNode named =
        Endpoint.MAPPER.createObjectNode().set(field, part.isMissingNode() ? null : part);
    return new Endpoint.Heard(heard.code(), named, List.of());
  }

  private Endpoint.Heard[] send(String verb, String path, String body) {
    history.add(verb + " " + path + " " + body.substring(0, Math.min(body.length(), 2000)));
    String sent = body.replace("<ns>", namespace);
    String target = resolve(path);
    String object = target.replaceFirst("\\?.*", "");
    boolean isJudged =
        judges != null
            && verb.matches("POST|PUT|MERGE|STRATEGIC|JSON")
            && !object.matches(".*/(status|scale|eviction)");
    Cluster.Response live = isJudged && !verb.equals("POST") ? cluster.send("GET", object) : null;
    String filled = real.fill(sent);
    Endpoint.Heard[] both = {real.send(verb, target, sent), fake.send(verb, target, sent)};
    if (isJudged) {
      judges.compare(verb, filled, live != null && live.isOk() ? live.json() : null, both[0]);
    }
    return both;
  }

  private String resolve(String path) {
    String prefix = COLLECTIONS.getOrDefault(path.replaceFirst("[/?].*", ""), "/api/v1");
    return (path.startsWith("/") ? path : prefix + "/namespaces/<ns>/" + path)
        .replace("<ns>", namespace);
  }

  @Override
  public void close() {
    real.close();
    fake.close();
    fakeCluster.close();
  }
}
