package dev.kindsmith.tests.shipping;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.example.operator.Database;
import dev.kindsmith.example.operator.DatabaseWebhooks;
import dev.kindsmith.example.operator.OldDatabase;
import dev.kindsmith.example.operator.OldDatabaseArgs;
import dev.kindsmith.josdk.HealthServer;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.webhooks.TlsFiles;
import dev.kindsmith.webhooks.WebhookServer;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The example, installed on a real server from its generated folder. That server has no nodes, so
 * the operator runs in this process with its account's token, and an overlay gives each webhook a
 * {@code url} on loopback in place of its Service.
 */
class InstalledExampleTest {
  private static final String NAMESPACE = "databases-system";
  private static final String CRD = "databases.operator.example.com";

  private static Cluster cluster;
  private static WebhookServer webhooks;
  private static Path generated;
  private static String token;

  @BeforeAll
  static void install(@TempDir Path folder) throws Exception {
    Path certManager = SharedData.path("crds/cert-manager/crds");
    cluster = Cluster.forWebhooks();
    for (String kind : List.of("issuers", "certificates")) {
      cluster.install(Files.readString(certManager.resolve("cert-manager.io_" + kind + ".yaml")));
    }
    TlsFiles tls = TlsFiles.generate(TlsFiles.Form.RSA_PKCS1).writeTo(folder);
    webhooks =
        WebhookServer.start(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
            folder,
            DatabaseWebhooks.all());
    generated = Files.createDirectories(folder.resolve("overlay/generated/crds")).getParent();
    String kustomization = ExampleRun.file("kustomization.yaml");
    Files.writeString(generated.resolve("kustomization.yaml"), kustomization);
    for (String line : kustomization.lines().filter(each -> each.startsWith("- ")).toList()) {
      Files.writeString(generated.resolve(line.substring(2)), ExampleRun.file(line.substring(2)));
    }
    Files.writeString(
        generated.resolveSibling("kustomization.yaml"),
        "resources: [generated]\npatches:\n"
            + toLoopback(
                "MutatingWebhookConfiguration",
                "/webhooks/0",
                pathIn("webhooks.yaml", "/mutate"),
                tls)
            + toLoopback(
                "ValidatingWebhookConfiguration",
                "/webhooks/0",
                pathIn("webhooks.yaml", "/validate"),
                tls)
            + toLoopback(
                "CustomResourceDefinition",
                "/spec/conversion/webhook",
                pathIn("crds/" + CRD + ".yaml", "/conv"),
                tls));
    String overlay = generated.getParent().toString();
    assertThat(cluster.kubectl("kustomize", overlay).ok())
        .as("what the server could call")
        .doesNotContainPattern("(?m)^ +service:\n +name: databases-webhooks");

    cluster.kubectl("apply", "--server-side", "-k", overlay).ok();

    cluster.kubectl("wait", "--for=condition=Established", "--timeout=2m", "crd/" + CRD).ok();
    token = cluster.kubectl("create", "token", "databases", "-n", NAMESPACE).ok().strip();
    String probe =
        "{'apiVersion':'operator.example.com/v1','kind':'Database','metadata':{'name':'p'},'spec':{'version':8,'servers':1,'storage':'1Gi'%s}}";
    String dryRun = "/apis/operator.example.com/v1/namespaces/default/databases?dryRun=All";
    Cluster.await(
        "the webhooks",
        () ->
            cluster
                    .send("POST", dryRun, probe.formatted("").replace('\'', '"'))
                    .body()
                    .contains("app.kubernetes.io/version")
                && cluster
                    .send("POST", dryRun, probe.formatted(",'metricsPort':'m'").replace('\'', '"'))
                    .body()
                    .contains("must be the name of a port"));
    awaitOwnerKind();
  }

  /**
   * The server's check of owner references learns of a new kind up to 30 seconds late, and until
   * then forbids them. An operator retries, but this test takes any 403 for a missing rule.
   */
  private static void awaitOwnerKind() {
    String owned =
        """
        {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "p", "ownerReferences": [{"name": "p", "uid": "u",
          "apiVersion": "operator.example.com/v1", "kind": "Database", "blockOwnerDeletion": true}]}}
        """;
    Cluster.await(
        "the owners' kind",
        () -> {
          Cluster.Exit exit =
              cluster.kubectlWithInput(
                  owned,
                  "create",
                  "--dry-run=server",
                  "--validate=false",
                  "--token",
                  token,
                  "-f",
                  "-");
          return !exit.output().contains("RESTMapping");
        });
  }

  /** The path that the generated file registers, so that a wrong one would fail the test. */
  private static String pathIn(String file, String start) throws IOException {
    return Pattern.compile("path: (" + start + ".*)")
        .matcher(ExampleRun.file(file))
        .results()
        .findFirst()
        .orElseThrow()
        .group(1);
  }

  private static String toLoopback(String kind, String pointer, String path, TlsFiles tls) {
    return """
        - target: {kind: %s}
          patch: '[{"op": "replace", "path": "%s/clientConfig", "value": {"url": "https://127.0.0.1:%d%s", "caBundle": "%s"}}]'
        """
        .formatted(kind, pointer, webhooks.port(), path, tls.caBundle());
  }

  @AfterAll
  static void stop() {
    if (webhooks != null) {
      webhooks.close();
    }
  }

  private static Config administrator() {
    Config config = Config.fromKubeconfig(cluster.kubeconfig().toFile());
    config.setNamespace(cluster.newNamespace());
    return config;
  }

  private static Config account() {
    Config config = Config.fromKubeconfig(cluster.kubeconfig().toFile());
    config.setOauthToken(token);
    config.setNamespace(NAMESPACE);
    return config;
  }

  @Test
  void itConvergesWithItsAccountsTokenAlone() {
    try (ExampleRun life = new ExampleRun(administrator(), account())) {
      life.run();

      life.all(OldDatabase.class)
          .apply(
              Samples.read(
                  OldDatabaseArgs.class,
                  "metadata: {name: old}\nspec: {version: 8, replicas: 2, storage: 1Gi}"),
              "user");
      life.all(Database.class)
          .edit("old", now -> now.toBuilder().editSpec(s -> s.keepData(true)).build());
      life.all(OldDatabase.class)
          .edit("old", old -> old.toBuilder().editSpec(s -> s.replicas(4)).build());

      life.all(StatefulSet.class)
          .awaitReady(
              "old",
              set -> set.spec().orElseThrow().replicas().orElseThrow() == 5,
              Duration.ofMinutes(2));
      assertThat(life.all(Database.class).get("old").orElseThrow().spec().keepData())
          .contains(true);
    }
    assertThat(cluster.kubectl("get", "lease", "databases", "-n", NAMESPACE).ok())
        .contains("databases");
  }

  @Test
  void theServerWouldTakeTheFolderAsItIs() {
    String dryRun =
        cluster
            .kubectl(
                "replace", "--dry-run=server", "--warnings-as-errors", "-k", generated.toString())
            .ok();

    assertThat(dryRun.lines()).hasSize(13);
  }

  @Test
  void thePodPassesTheRestrictedLevelAndFitsTheServersAndTheCertificate() {
    String restricted = cluster.newNamespace();
    cluster
        .kubectl("label", "namespace", restricted, "pod-security.kubernetes.io/enforce=restricted")
        .ok();
    JsonNode pod =
        cluster
            .send("GET", "/apis/apps/v1/namespaces/" + NAMESPACE + "/deployments/databases")
            .json()
            .at("/spec/template/spec");
    JsonNode certificate =
        cluster
            .send(
                "GET",
                "/apis/cert-manager.io/v1/namespaces/"
                    + NAMESPACE
                    + "/certificates/databases-webhooks")
            .json();
    String pods = "/api/v1/namespaces/" + restricted + "/pods?dryRun=All";
    String body = "{\"metadata\":{\"name\":\"p\"},\"spec\":" + pod + "}";

    Cluster.await(
        "the level",
        () -> cluster.send("POST", pods, body.replace("\"ALL\"", "\"NET_RAW\"")).code() == 403);
    cluster.send("POST", pods, body).ok();
    assertThat(pod.findValues("containerPort"))
        .map(JsonNode::asInt)
        .containsExactly(HealthServer.PORT, WebhookServer.PORT);
    assertThat(pod.findValuesAsText("mountPath")).map(Path::of).contains(WebhookServer.TLS_FOLDER);
    assertThat(pod.findValuesAsText("secretName"))
        .containsExactly(certificate.at("/spec/secretName").asText());
    assertThat(certificate.at("/spec/dnsNames/0").asText())
        .isEqualTo("databases-webhooks." + NAMESPACE + ".svc");
  }
}
