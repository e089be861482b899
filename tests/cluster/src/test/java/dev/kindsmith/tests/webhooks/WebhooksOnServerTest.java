package dev.kindsmith.tests.webhooks;

import static dev.kindsmith.tests.samples.Relays.GROUP;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.FieldPath;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ResourceType;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.operator.Review;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.samples.FirstRelay;
import dev.kindsmith.tests.samples.OldRelay;
import dev.kindsmith.tests.samples.Pool;
import dev.kindsmith.tests.samples.Pools;
import dev.kindsmith.tests.samples.Relay;
import dev.kindsmith.tests.samples.Relays;
import dev.kindsmith.tests.samples.WebhookHost;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Cluster.Response;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All three sorts of webhook, called by a real server. */
class WebhooksOnServerTest {
  private static final String JSON = "application/json";
  private static final String MERGE = "application/merge-patch+json";
  private static final String APPLY = "application/apply-patch+yaml";
  private static final List<Review<Relay>> REVIEWS = new CopyOnWriteArrayList<>();

  private static Cluster cluster;
  private static WebhookHost host;

  private interface Server {
    Response send(String method, String path, String mediaType, String body) throws Exception;
  }

  @BeforeAll
  static void start(@TempDir Path folder) throws Exception {
    cluster = Cluster.forWebhooks();
    host = new WebhookHost(folder);
    install(Relay.class, host.serve(Webhook.converting(Relays.VERSIONS)));
    install(Pool.class, host.serve(Webhook.converting(Pools.VERSIONS)));
    Webhook defaults =
        Webhook.mutating(
            Relay.class,
            relay ->
                relay.toBuilder()
                    .editSpec(spec -> spec.region(relay.spec().region().orElse("eu-001")))
                    .build());
    Webhook checks =
        Webhook.validating(
            Relay.class,
            review -> {
              int replicas = review.object().spec().replicas().orElse(1);
              if (replicas < review.oldObject().flatMap(old -> old.spec().replicas()).orElse(0)) {
                review.reject("spec.replicas", "may only grow");
              }
              if (replicas == 1) {
                review.warn("One replica is a single point of failure.");
              }
              REVIEWS.add(review);
              review.object().spec().password().ifPresent(Integer::parseInt);
            });
    register("Mutating", host.serve(defaults));
    register("Validating", host.serve(checks));
    Cluster.await(
        "the webhooks",
        () -> {
          Response answer =
              send(
                  "POST",
                  relays("v1") + "?dryRun=All",
                  JSON,
                  admitted("v1", "probe", "'timeoutMillis':0"));
          return answer.body().contains("eu-001") && !REVIEWS.isEmpty();
        });
  }

  @AfterAll
  static void stop() {
    if (host != null) {
      host.close();
    }
  }

  private static void install(Class<? extends K8sObject> kind, Map<String, String> client)
      throws IOException {
    GenericResource crd =
        K8sObjects.with(
            OnCluster.crdOf(kind), FieldPath.parse("spec.conversion.webhook.clientConfig"), client);
    cluster
        .send(
            "POST",
            "/apis/apiextensions.k8s.io/v1/customresourcedefinitions",
            K8sJson.writeString(crd))
        .ok();
    ResourceType<?> type = ResourceType.of(kind);
    Cluster.await(
        type.kind(),
        () -> cluster.send("GET", "/apis/" + type.apiVersion() + "/" + type.plural()).isOk());
  }

  private static void register(String sort, Map<String, String> client) {
    send(
            "POST",
            "/apis/admissionregistration.k8s.io/v1/"
                + sort.toLowerCase(Locale.ROOT)
                + "webhookconfigurations",
            JSON,
            """
        {'metadata': {'name': 'relays'},
         'webhooks': [{'name': 'admit.%s', 'clientConfig': %s, 'sideEffects': 'None', 'timeoutSeconds': 30,
           'admissionReviewVersions': ['v1'], 'objectSelector': {'matchLabels': {'admit': 'yes'}},
           'rules': [{'apiGroups': ['%1$s'], 'apiVersions': ['v1'], 'resources': ['relays'], 'operations': ['*']}]}]}
        """
                .formatted(GROUP, K8sJson.writeString(JsonValue.of(client))))
        .ok();
  }

  private static Response send(String method, String path, String mediaType, String body) {
    return cluster.send(method, path, mediaType, body.replace('\'', '"'));
  }

  private static String relays(String version) {
    return "/apis/" + GROUP + "/" + version + "/namespaces/default/relays";
  }

  private static String object(String version, String name, String spec) {
    return "{'apiVersion':'%s/%s','kind':'Relay','metadata':{'name':'%s'},'spec':{%s}}"
        .formatted(GROUP, version, name, spec);
  }

  private static String admitted(String version, String name, String spec) {
    return object(version, name, spec)
        .replace("'metadata':{", "'metadata':{'labels':{'admit':'yes'},");
  }

  /** Edits one object through two versions, and gives what v1 shows after each step. */
  private static List<String> history(Server server) throws Exception {
    String old = relays("v1beta1") + "/h";
    String now = relays("v1") + "/h";
    List<List<String>> steps =
        List.of(
            List.of(
                "PATCH",
                now + "?fieldManager=new",
                APPLY,
                object(
                    "v1",
                    "h",
                    "'timeoutMillis':1500,'region':'us-002','routes':[{'host':'a','weight':1}]")),
            List.of("PATCH", old, MERGE, "{'spec':{'legacy':true}}"),
            List.of("PATCH", now + "/status", MERGE, "{'status':{'phase':'Up'}}"),
            List.of("PATCH", old + "/status", MERGE, "{'status':{'ready':1}}"),
            List.of(
                "PATCH",
                old + "?fieldManager=old",
                APPLY,
                object("v1beta1", "h", "'replicas':2,'routes':[{'host':'b'}]")),
            List.of(
                "PATCH", old + "?fieldManager=old", APPLY, object("v1beta1", "h", "'replicas':3")),
            List.of(
                "PATCH",
                now + "?fieldManager=new",
                APPLY,
                object("v1", "h", "'timeoutMillis':2500,'routes':[{'host':'a','weight':1}]")),
            List.of("PATCH", old, MERGE, "{'spec':{'timeoutSeconds':9}}"));
    List<String> seen = new ArrayList<>();
    for (List<String> step : steps) {
      server.send(step.get(0), step.get(1), step.get(2), step.get(3).replace('\'', '"')).ok();
      seen.add(content(server.send("GET", now, JSON, "")));
    }
    seen.add(content(server.send("GET", old, JSON, "")));
    return seen;
  }

  private static String content(Response answer) {
    answer.ok();
    JsonNode parts = ((ObjectNode) answer.json()).retain("spec", "status");
    return sorted(JsonValue.parse(parts.toString()).toPlain()).toString();
  }

  private static Object sorted(Object value) {
    if (value instanceof Map<?, ?> map) {
      Map<String, Object> sorted = new TreeMap<>();
      map.forEach((key, inner) -> sorted.put(key.toString(), sorted(inner)));
      return sorted;
    }
    return value instanceof List<?> items
        ? items.stream().map(WebhooksOnServerTest::sorted).toList()
        : value;
  }

  @Test
  void editsThroughTwoVersionsLoseNothingAndAFakeClusterAgrees() throws Exception {
    List<String> real = history(cluster::send);

    assertThat(real.subList(5, 9))
        .containsExactly(
            "{spec={region=us-002, replicas=3, routes=[{host=a, weight=1}], timeoutMillis=1500}, status={phase=Up, ready=1}}",
            // The applier gave up the region, but the server adds it back from the old version's
            // annotation.
            "{spec={region=us-002, replicas=3, routes=[{host=a, weight=1}], timeoutMillis=2500}, status={phase=Up, ready=1}}",
            "{spec={region=us-002, replicas=3, routes=[{host=a, weight=1}], timeoutMillis=9000}, status={phase=Up, ready=1}}",
            "{spec={legacy=true, replicas=3, routes=[{host=a}], timeoutSeconds=9}, status={ready=1}}");
    try (FakeCluster fake =
        FakeCluster.start(KindRegistry.of(Relay.class, OldRelay.class, FirstRelay.class))) {
      fake.convertWith(Relays.VERSIONS);
      HttpClient http =
          HttpClient.newBuilder()
              .proxy(HttpClient.Builder.NO_PROXY)
              .version(HttpClient.Version.HTTP_1_1)
              .build();
      assertThat(
              history(
                  (method, path, mediaType, body) -> {
                    HttpResponse<String> answer =
                        http.send(
                            HttpRequest.newBuilder(URI.create(fake.url() + path))
                                .header("Content-Type", mediaType)
                                .method(method, HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                            HttpResponse.BodyHandlers.ofString());
                    return new Response(answer.statusCode(), answer.body());
                  }))
          .isEqualTo(real);
    }
  }

  @Test
  void anApplyThatGivesUpADefaultedFieldGetsTheDefaultAndAnAnnotationBecomesAField() {
    String path = "/apis/" + Pools.GROUP + "/%s/namespaces/default/pools/p";
    String old = path.formatted("v1beta1") + "?fieldManager=user";
    String pool =
        "{'apiVersion':'" + Pools.GROUP + "/%s','kind':'Pool','metadata':{'name':'p'%s}%s}";
    String paused = ",'annotations':{'" + Pools.PAUSED + "':'true'}";
    send("PATCH", old, APPLY, pool.formatted("v1beta1", paused, ",'spec':{'spares':2,'note':'n'}"))
        .ok();
    send(
            "PATCH",
            path.formatted("v1") + "?fieldManager=operator",
            APPLY,
            pool.formatted("v1", ",'labels':{'a':'b'}", ""))
        .ok();
    Response before = cluster.send("GET", path.formatted("v1"));

    send("PATCH", old, APPLY, pool.formatted("v1beta1", paused, ",'spec':{'note':'n'}")).ok();

    assertThat(content(before)).isEqualTo("{spec={note=n, paused=true, size=3}}");
    assertThat(before.json().at("/metadata/annotations").isEmpty()).isTrue();
    assertThat(content(cluster.send("GET", path.formatted("v1"))))
        .isEqualTo("{spec={note=n, paused=true, size=1}}");
  }

  @Test
  void aRefusedConversionReachesTheClient() {
    send(
            "POST",
            relays("v1"),
            JSON,
            object("v1", "secret", "'timeoutMillis':1,'password':'hunter2'"))
        .ok();

    assertThat(cluster.send("GET", relays("v1alpha1") + "/secret").body())
        .contains("spec.password is sensitive")
        .doesNotContain("hunter2");
    assertThat(
            send(
                    "PATCH",
                    relays("v1beta1") + "/secret",
                    MERGE,
                    "{'metadata':{'annotations':{'" + Versions.ANNOTATION + "':'x'}}}")
                .body())
        .contains("is damaged");
  }

  @Test
  void aMutationReachesAnObjectOfEitherVersion() {
    send(
            "POST",
            relays("v1beta1"),
            JSON,
            admitted("v1beta1", "mutated", "'timeoutSeconds':2,'legacy':true"))
        .ok();

    assertThat(content(cluster.send("GET", relays("v1") + "/mutated")))
        .isEqualTo("{spec={region=eu-001, timeoutMillis=2000}}");
    assertThat(
            cluster
                .send("GET", relays("v1beta1") + "/mutated")
                .json()
                .at("/spec/legacy")
                .asBoolean())
        .isTrue();
  }

  @Test
  void aValidatorSeesTheRequestAndItsAnswerReachesKubectl() {
    send("POST", relays("v1"), JSON, admitted("v1", "checked", "'timeoutMillis':1,'replicas':3"))
        .ok();
    REVIEWS.clear();

    Cluster.Exit refused =
        cluster.kubectl(
            "patch",
            "relays.v1." + GROUP,
            "checked",
            "--type=merge",
            "--dry-run=server",
            "-p",
            "{\"spec\":{\"replicas\":1}}");
    cluster.send("DELETE", relays("v1") + "/checked").ok();

    assertThat(refused.code()).isNotZero();
    assertThat(refused.output())
        .contains(
            "Warning: One replica is a single point of failure.",
            "is invalid: spec.replicas: may only grow");
    assertThat(REVIEWS)
        .extracting(
            review ->
                List.of(
                        review.operation(),
                        review.user(),
                        review.groups().contains("system:masters"),
                        review.isDryRun())
                    .toString())
        .containsExactly("[UPDATE, admin, true, true]", "[DELETE, admin, true, false]");
  }

  @Test
  void aHandlerThatThrowsShowsNoSecret() {
    Response answer =
        send(
            "POST",
            relays("v1"),
            JSON,
            admitted("v1", "thrown", "'timeoutMillis':1,'password':'hunter2'"));

    assertThat(answer.code()).isEqualTo(500);
    assertThat(answer.body()).contains("NumberFormatException").doesNotContain("hunter2");
  }
}
