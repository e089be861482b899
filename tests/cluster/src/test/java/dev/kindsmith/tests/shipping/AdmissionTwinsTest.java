package dev.kindsmith.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.PatchBody;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.ReadOnly;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.meta.v1.ObjectMeta;
import dev.kindsmith.operator.Review;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.webhooks.TlsFiles;
import dev.kindsmith.webhooks.WebhookServer;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The fake calls admission webhooks when a real server does, with the same objects. */
class AdmissionTwinsTest {
  private static final String GROUP = "admission.shipping.example.com";
  private static final String KETTLES = "/apis/" + GROUP + "/v1/namespaces/default/kettles";

  @K8sResource(group = GROUP, version = "v1")
  @K8sCrd
  interface KettleDef {
    KettleSpecDef spec();

    @ReadOnly
    Optional<KettleStatusDef> status();

    @K8sOutput
    interface KettleSpecDef {
      @Maximum(100)
      int heat();

      @Default("1")
      Optional<Integer> cups();

      Optional<String> note();
    }

    @K8sOutput
    interface KettleStatusDef {
      Optional<String> phase();
    }
  }

  private interface Server {
    Cluster.Response send(String method, String path, String mediaType, String body)
        throws Exception;
  }

  private final List<Object> log = new CopyOnWriteArrayList<>();

  private final Webhook mutating =
      Webhook.mutating(
          Kettle.class,
          (kettle, review) -> {
            note("mutating", review);
            String note = kettle.spec().note().orElse("");
            if (note.equals("no mutation")) {
              review.reject("spec.note", "is refused early");
            }
            return switch (note) {
              case "cool" -> kettle.toBuilder().editSpec(s -> s.heat(20).cups(null)).build();
              case "burn" -> kettle.toBuilder().editSpec(s -> s.heat(200)).build();
              default -> kettle.toBuilder().editMetadata(m -> m.putLabels("seen", "yes")).build();
            };
          });

  private final Webhook validating =
      Webhook.validating(
          Kettle.class,
          review -> {
            note("validating", review);
            if (review.object().spec().heat() == 13) {
              review.reject("spec.heat", "is unlucky");
            } else if (review.object().spec().heat() == 14) {
              throw new IllegalStateException("on purpose");
            }
          });

  private void note(String sort, Review<Kettle> review) {
    ObjectMeta metadata = review.object().metadata();
    log.add(
        Stream.of(
                sort,
                review.operation(),
                review.user(),
                review.isDryRun(),
                review.namespace(),
                review.name().isPresent(),
                metadata.uid().isPresent(),
                metadata.generation(),
                metadata.labels(),
                review.object().spec(),
                review.object().status(),
                review.oldObject().map(Kettle::spec))
            .map(String::valueOf)
            .collect(Collectors.joining(" ")));
  }

  private static String kettle(String metadata, String rest) {
    return "{'apiVersion':'%s/v1','kind':'Kettle','metadata':{%s},%s}"
        .formatted(GROUP, metadata, rest);
  }

  /** What the webhooks saw and what the server answered, for one script of requests. */
  private List<Object> run(Server server) throws Exception {
    String json = "application/json";
    String merge = "application/merge-patch+json";
    String apply = "application/apply-patch+yaml";
    String[][] script = {
      {
        "POST",
        "",
        json,
        kettle("'name':'a'", "'spec':{'heat':1,'unknown':1},'status':{'phase':'x'}")
      },
      {"POST", "", json, kettle("'name':'a'", "'spec':{'heat':1}")},
      {"POST", "", json, kettle("'name':'a'", "'spec':{'heat':13}")},
      {"POST", "?dryRun=All", json, kettle("'generateName':'g-'", "'spec':{'heat':1}")},
      {"POST", "", json, kettle("'name':'b'", "'spec':{'heat':500,'cups':3,'note':'cool'}")},
      {"POST", "", json, kettle("'name':'c'", "'spec':{'heat':1,'note':'burn'}")},
      {"POST", "", json, kettle("'name':'c'", "'spec':{'heat':500,'note':'no mutation'}")},
      {"POST", "", json, kettle("'name':'c'", "'spec':{'heat':14}")},
      {"PATCH", "/a", merge, "{}"},
      {"PATCH", "/a", merge, "{'spec':{'heat':13}}"},
      {"PATCH", "/a", merge, "{'spec':{'heat':2},'metadata':{'labels':null}}"},
      {"PATCH", "/a", merge, "{'spec':{'heat':13},'metadata':{'resourceVersion':'1'}}"},
      {"PATCH", "/a/status", merge, "{'status':{'phase':'on'}}"},
      {"PATCH", "/d?fieldManager=m", apply, kettle("'name':'d'", "'spec':{'heat':3}")},
      {
        "PATCH", "/d?fieldManager=m", apply, kettle("'name':'d'", "'spec':{'heat':3,'note':'cool'}")
      },
      {"PATCH", "/none", merge, "{}"},
      {"DELETE", "/a", json, ""}
    };
    log.clear();
    for (String[] step : script) {
      Cluster.Response answer =
          server.send(step[0], KETTLES + step[1], step[2], step[3].replace('\'', '"'));
      JsonNode body = new ObjectMapper().readTree(answer.body());
      log.add(
          List.of(
              answer.code(),
              body.path("reason"),
              body.path("spec"),
              body.at("/metadata/labels"),
              body.at("/metadata/generation"),
              body.at("/details/causes").findValues("field"),
              answer.isOk() ? body.at("/metadata/managedFields").findValues("fieldsV1") : ""));
    }
    return List.copyOf(log);
  }

  @Test
  void bothServersTellOneStory(@TempDir Path folder) throws Exception {
    Cluster real = Cluster.forWebhooks();
    TlsFiles tls = TlsFiles.generate(TlsFiles.Form.RSA_PKCS1).writeTo(folder);
    real.install(K8sJson.writeString(OnCluster.crdOf(Kettle.class)));
    try (WebhookServer server =
            WebhookServer.start(
                new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                folder,
                mutating,
                validating);
        FakeCluster fake = FakeCluster.start(KindRegistry.of(Kettle.class))) {
      register(real, "Mutating", mutating, server, tls);
      register(real, "Validating", validating, server, tls);
      String probe = kettle("'name':'p'", "'spec':{'heat':1}").replace('\'', '"');
      Cluster.await(
          "both webhooks",
          () -> {
            log.clear();
            return real.send("POST", KETTLES + "?dryRun=All", probe).isOk() && log.size() == 2;
          });
      fake.admitWith(validating, mutating);

      List<Object> expected = run(real::send);

      assertThat(run((method, path, type, body) -> send(fake, method, path, type, body)))
          .containsExactlyElementsOf(expected);
    }
  }

  private static void register(
      Cluster real, String purpose, Webhook webhook, WebhookServer server, TlsFiles tls) {
    real.kubectlWithInput(
            """
            apiVersion: admissionregistration.k8s.io/v1
            kind: %sWebhookConfiguration
            metadata: {name: kettles}
            webhooks:
              - name: kettles.%s
                clientConfig: {url: "https://127.0.0.1:%d%s", caBundle: "%s"}
                rules: [{apiGroups: [%2$s], apiVersions: [v1], resources: [kettles], operations: [CREATE, UPDATE]}]
                admissionReviewVersions: [v1]
                sideEffects: None
                timeoutSeconds: 30
            """
                .formatted(purpose, GROUP, server.port(), webhook.path(), tls.caBundle()),
            "apply",
            "-f",
            "-")
        .ok();
  }

  private static Cluster.Response send(
      FakeCluster fake, String method, String path, String type, String body) throws Exception {
    HttpResponse<String> answer =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build()
            .send(
                HttpRequest.newBuilder(URI.create(fake.url() + path))
                    .header("Content-Type", type)
                    .method(method, HttpRequest.BodyPublishers.ofString(body))
                    .build(),
                HttpResponse.BodyHandlers.ofString());
    return new Cluster.Response(answer.statusCode(), answer.body());
  }

  @Test
  void aWebhookMayUseTheClusterAndAWriteThatItOvertakesIsNotLost() {
    try (FakeCluster cluster = FakeCluster.start(KindRegistry.of(Kettle.class));
        KubernetesClient client =
            new KubernetesClientBuilder()
                .withConfig(Config.fromKubeconfig(cluster.kubeconfig().toFile()))
                .build()) {
      Resources<Kettle> kettles = Resources.of(client, Kettle.class);
      cluster.seed(Samples.read(KettleArgs.class, "metadata: {name: k}\nspec: {heat: 1}"));
      cluster.admitWith(
          Webhook.validating(
              Kettle.class,
              review ->
                  kettles.editStatus(
                      "k", live -> live.toBuilder().editStatus(s -> s.phase("on")).build())));

      Kettle written =
          kettles.patch(
              "k", PatchBody.of("application/merge-patch+json", "{\"spec\":{\"heat\":2}}"));

      assertThat(written.spec().heat()).isEqualTo(2);
      assertThat(written.status().orElseThrow().phase()).contains("on");
      assertThatThrownBy(() -> cluster.admitWith(Webhook.validating(Gizmo.class, review -> {})))
          .hasMessageContaining("does not serve");
      assertThatThrownBy(() -> cluster.kubeconfigAs("nobody")).hasMessageContaining("@K8sOperator");
    }
  }
}
