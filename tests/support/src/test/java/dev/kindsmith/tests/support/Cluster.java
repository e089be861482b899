package dev.kindsmith.tests.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;

/**
 * A real API server with its workload controllers, shared by all tests of a build, some of which
 * run at the same time. It has no nodes, so no pod starts. Never give it an APIService or a
 * webhook, which would make it call out; a test of webhooks uses {@linkplain #forWebhooks another}.
 */
public final class Cluster {
  private static final Duration PATIENCE = Duration.ofMinutes(3);
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static Cluster shared;
  private static Cluster withWebhooks;

  private final ClusterFolder folder;
  private final String url;
  private final String token;
  private final AtomicInteger namespaces = new AtomicInteger();
  private HttpClient http;
  private ControlPlane plane;

  /** An HTTP response. */
  public record Response(int code, String body) {
    public boolean isOk() {
      return code / 100 == 2;
    }

    /** The body of a response that must be a success. */
    public String ok() {
      assertThat(isOk()).as("HTTP %d: %s", code, body).isTrue();
      return body;
    }

    public JsonNode json() {
      return unchecked(() -> MAPPER.readTree(body));
    }
  }

  /** How a program ended, with its standard output and error as one text. */
  public record Exit(int code, String output) {
    /** The output of a run that must be a success. */
    public String ok() {
      assertThat(code).as(output).isZero();
      return output;
    }
  }

  private Cluster(ClusterFolder folder) {
    this.folder = folder;
    this.url = folder.read(ClusterFolder.URL);
    this.token = folder.read(ClusterFolder.TOKEN);
  }

  /** The cluster, started on first use. Skips the test if KUBEBUILDER_ASSETS is not set. */
  public static synchronized Cluster get() {
    Path programs = programs();
    if (shared == null) {
      shared = unchecked(() -> joinOrStart(programs));
    }
    return shared;
  }

  /**
   * A second cluster, with webhook admission and no controllers, which the tests in one JVM share.
   * Register only URLs on 127.0.0.1, and only for the test's own groups, labels or namespaces.
   */
  public static synchronized Cluster forWebhooks() {
    Path programs = programs();
    if (withWebhooks == null) {
      withWebhooks = unchecked(() -> start(newFolder(programs), /* admitsByWebhook= */ true));
    }
    return withWebhooks;
  }

  private static Path programs() {
    Prerequisites.note();
    String programs = System.getenv("KUBEBUILDER_ASSETS");
    assumeTrue(programs != null && !programs.isEmpty(), "needs KUBEBUILDER_ASSETS");
    return Path.of(programs).toAbsolutePath();
  }

  private static Cluster joinOrStart(Path programs) throws IOException, GeneralSecurityException {
    Optional<ClusterFolder> running = SharedControlPlane.join(programs);
    if (running.isEmpty()) {
      return start(newFolder(programs), /* admitsByWebhook= */ false);
    }
    Cluster cluster = new Cluster(running.get());
    cluster.http = cluster.trustingClient();
    return cluster;
  }

  private static ClusterFolder newFolder(Path programs) throws IOException {
    return new ClusterFolder(programs, Files.createTempDirectory("kindsmith-cluster"));
  }

  /** Starts a control plane, which ends with this JVM at the latest. */
  static Cluster start(ClusterFolder folder, boolean admitsByWebhook)
      throws IOException, GeneralSecurityException {
    ControlPlane plane = new ControlPlane(folder);
    Runtime.getRuntime().addShutdownHook(new Thread(plane::destroy));
    Cluster cluster = new Cluster(folder);
    cluster.plane = plane;
    plane.startEtcd();
    plane.startServer(admitsByWebhook);
    await("the API server", cluster::isReady);
    if (!admitsByWebhook) {
      plane.startControllers();
    }
    return cluster;
  }

  /** The only configuration that a client in a test may use. */
  public Path kubeconfig() {
    return folder.kubeconfig();
  }

  /** Creates a namespace that no other test uses. */
  public String newNamespace() {
    String name = "test-" + ProcessHandle.current().pid() + "-" + namespaces.incrementAndGet();
    send("POST", "/api/v1/namespaces", "{\"metadata\":{\"name\":\"" + name + "\"}}").ok();
    return name;
  }

  /** Applies one CRD, given as YAML or JSON, and waits until its kind is served. */
  public void install(String crd) {
    assertThat(crd).as("a conversion webhook").doesNotContainPattern("strategy\\W+Webhook");
    String name = kubectlWithInput(crd, "apply", "--server-side", "-f", "-", "-o", "name").ok();
    String path =
        "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"
            + name.substring(name.lastIndexOf('/')).strip();
    JsonNode spec = send("GET", path).json().path("spec");
    for (JsonNode version : spec.path("versions")) {
      String list =
          "/apis/%s/%s/%s"
              .formatted(
                  spec.path("group").asText(),
                  version.path("name").asText(),
                  spec.at("/names/plural").asText());
      if (version.path("served").asBoolean()) {
        await(list, () -> send("GET", list).isOk());
      }
    }
  }

  /** A request with no body. The path starts with a slash and may have a query. */
  public Response send(String method, String path) {
    return send(method, path, "");
  }

  /** A request with a JSON body. */
  public Response send(String method, String path, String json) {
    return send(method, path, "application/json", json);
  }

  public Response send(String method, String path, String mediaType, String body) {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(url + path))
            .timeout(PATIENCE)
            .header("Authorization", "Bearer " + token)
            .header("Content-Type", mediaType)
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response =
        unchecked(() -> http.send(request, HttpResponse.BodyHandlers.ofString()));
    return new Response(response.statusCode(), response.body());
  }

  public Exit kubectl(String... arguments) {
    return kubectlWithInput("", arguments);
  }

  /** Runs kubectl with text on its standard input, for {@code -f -}. */
  public Exit kubectlWithInput(String input, String... arguments) {
    ProcessBuilder command = folder.command("kubectl", arguments);
    command.command().add(1, "--kubeconfig=" + kubeconfig());
    return run(command, input);
  }

  /** Discards etcd's history, so that a watch or a list cannot go on from before this call. */
  public void compact() {
    String now = send("GET", "/api/v1/namespaces").json().at("/metadata/resourceVersion").asText();
    run(
            folder.command(
                "etcdctl", "--endpoints=" + folder.read(ClusterFolder.ETCD_URL), "compact", now),
            "")
        .ok();
  }

  /** Polls until the condition holds, and fails the test if it never does. */
  public static void await(String what, Callable<Boolean> condition) {
    long start = System.nanoTime();
    unchecked(
        () -> {
          while (!condition.call()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
              throw new AssertionError("Gave up waiting for " + what);
            }
            Thread.sleep(50);
          }
          return null;
        });
  }

  private boolean isReady() throws IOException, GeneralSecurityException {
    plane.checkAlive();
    // The server writes the key after the certificate.
    if (http == null && Files.exists(folder.certificate().resolveSibling("apiserver.key"))) {
      http = trustingClient();
    }
    try {
      return http != null && send("GET", "/readyz").isOk();
    } catch (UncheckedIOException notListeningYet) {
      return false;
    }
  }

  private HttpClient trustingClient() throws IOException, GeneralSecurityException {
    KeyStore trusted = KeyStore.getInstance(KeyStore.getDefaultType());
    trusted.load(null, null);
    try (InputStream pem = Files.newInputStream(folder.certificate())) {
      for (Certificate found : CertificateFactory.getInstance("X.509").generateCertificates(pem)) {
        trusted.setCertificateEntry("server" + trusted.size(), found);
      }
    }
    TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
    trust.init(trusted);
    SSLContext tls = SSLContext.getInstance("TLS");
    tls.init(null, trust.getTrustManagers(), null);
    return HttpClient.newBuilder()
        .version(HttpClient.Version.HTTP_1_1)
        .proxy(HttpClient.Builder.NO_PROXY)
        .sslContext(tls)
        .build();
  }

  private Exit run(ProcessBuilder command, String input) {
    return unchecked(
        () -> {
          Path stdin = Files.writeString(Files.createTempFile(folder.path(), "stdin", ""), input);
          Process process = command.redirectInput(stdin.toFile()).start();
          String output = new String(process.getInputStream().readAllBytes(), UTF_8);
          return new Exit(process.waitFor(), output);
        });
  }

  private static <T> T unchecked(Callable<T> work) {
    try {
      return work.call();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (RuntimeException e) {
      throw e;
    } catch (Exception e) {
      throw new IllegalStateException(e);
    }
  }
}
