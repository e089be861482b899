package dev.kindsmith.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.ResourceType;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Relays;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.webhooks.TlsFiles.Form;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.cert.Certificate;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocket;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class WebhookServerTest {
  private static final InetSocketAddress ANY_PORT =
      new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
  private static final Webhook ALLOWING = Webhook.validating(Gizmo.class, review -> {});
  private static final String REVIEW =
      """
      {"apiVersion": "admission.k8s.io/v1", "kind": "AdmissionReview",
       "request": {"uid": "u", "operation": "CREATE", "object": %s}}
      """
          .formatted(K8sJson.writeString(Samples.gizmo("g", "size: 1")));

  @TempDir private Path folder;
  @AutoClose private WebhookServer server;
  private SSLContext client;

  @BeforeEach
  void writeACertificate() throws Exception {
    client = TlsFiles.trusting(TlsFiles.generate(Form.EC_SEC1).writeTo(folder));
  }

  private SSLSocket connect() throws IOException {
    return (SSLSocket) client.getSocketFactory().createSocket(ANY_PORT.getAddress(), server.port());
  }

  private static String post(String path, String body) {
    return "POST %s HTTP/1.1\r\nHost: h\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
        .formatted(path, body.length(), body);
  }

  /** All that the server sends until it closes the connection. */
  private static String rest(Socket socket) {
    StringBuilder text = new StringBuilder();
    try {
      for (int next; (next = socket.getInputStream().read()) >= 0; ) {
        text.append((char) next);
      }
    } catch (IOException reset) {
      // The server may close without TLS's farewell.
    }
    return text.toString();
  }

  private String send(String request) throws IOException {
    try (Socket socket = connect()) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      // A server that closes with TLS's farewell unread resets the connection, and cuts its answer.
      if (!request.contains("Connection: close")) {
        socket.shutdownOutput();
      }
      return rest(socket);
    }
  }

  @ParameterizedTest
  @EnumSource(Form.class)
  void itReadsEachFormOfKey(Form form) throws Exception {
    client = TlsFiles.trusting(TlsFiles.generate(form).writeTo(folder));
    server = WebhookServer.start(ANY_PORT, folder, ALLOWING);

    assertThat(send(post(ALLOWING.path() + "?timeout=10s", REVIEW)))
        .startsWith("HTTP/1.1 200")
        .contains("application/json", "\"allowed\":true");
  }

  @Test
  void itReadsFilesAsOtherToolsWriteThem() throws Exception {
    TlsFiles plain = TlsFiles.generate(Form.EC_SEC1);
    client = TlsFiles.trusting(plain);
    String curve = "-----BEGIN EC PARAMETERS-----\nBggqhkjOPQMBBw==\n-----END EC PARAMETERS-----\n";
    String authority = TlsFiles.generate(Form.EC_SEC1).certificate();
    List<UnaryOperator<String>> manglings =
        List.of(
            text -> text.replace("\n", "\r\n"),
            String::strip,
            text -> "\uFEFF" + text,
            text -> "subject=CN=x\n" + text + "\n\n");

    for (UnaryOperator<String> mangle : manglings) {
      new TlsFiles(mangle.apply(plain.certificate()), mangle.apply(plain.key())).writeTo(folder);
      assertServes(plain);
    }
    new TlsFiles(plain.certificate(), curve + plain.key() + authority).writeTo(folder);
    assertServes(plain);
  }

  private void assertServes(TlsFiles expected) throws Exception {
    server = WebhookServer.start(ANY_PORT, folder, ALLOWING);
    assertThat(presented()).isEqualTo(expected.parsed());
    server.close();
  }

  @Test
  void eachWebhookHasKubebuildersPathAndConversionsShareOne() throws IOException {
    Webhook mutating =
        Webhook.mutating(Gizmo.class, gizmo -> gizmo.toBuilder().editSpec(s -> s.size(2)).build());
    Webhook gizmos = Webhook.converting(Versions.hub(Gizmo.class));
    server =
        WebhookServer.start(
            ANY_PORT, folder, Webhook.converting(Relays.VERSIONS), gizmos, mutating, ALLOWING);
    String conversion =
        """
        {"apiVersion": "apiextensions.k8s.io/v1", "kind": "ConversionReview",
         "request": {"uid": "u", "desiredAPIVersion": "%s", "objects": [%s]}}
        """
            .formatted(
                ResourceType.of(Gizmo.class).apiVersion(),
                K8sJson.writeString(Samples.gizmo("g", "size: 1")));

    assertThat(send(post("/mutate-cluster-example-com-v1-gizmo", REVIEW))).contains("JSONPatch");
    assertThat(send(post("/validate-cluster-example-com-v1-gizmo", REVIEW)))
        .contains("allowed")
        .doesNotContain("JSONPatch");
    assertThat(send(post("/convert", conversion))).contains("Success");
    assertThat(send(post("/convert", "{"))).startsWith("HTTP/1.1 200").contains("Failure");
    assertThat(send(post("/convert/more", conversion))).startsWith("HTTP/1.1 404");
    assertThat(send(post("/convert", "").replace("POST", "GET"))).startsWith("HTTP/1.1 405");
    assertThatThrownBy(() -> WebhookServer.start(ANY_PORT, folder, ALLOWING, ALLOWING))
        .hasMessageContaining("Join them");
    assertThatThrownBy(() -> WebhookServer.start(ANY_PORT, folder, gizmos, gizmos))
        .hasMessageContaining("Join them");
  }

  @Test
  void aRenewedCertificateIsUsedOnceItsKeyIsThereToo() throws Exception {
    TlsFiles old = TlsFiles.generate(Form.EC_SEC1).writeTo(folder);
    TlsFiles renewed = TlsFiles.generate(Form.EC_PKCS8);
    client = TlsFiles.trusting(old, renewed);
    server = WebhookServer.start(ANY_PORT, folder, ALLOWING);

    Files.writeString(folder.resolve("tls.crt"), renewed.certificate());
    assertThat(presented()).isEqualTo(old.parsed());
    Files.delete(folder.resolve("tls.key"));
    assertThat(presented()).isEqualTo(old.parsed());
    Files.writeString(folder.resolve("tls.key"), renewed.key());
    assertThat(presented()).isEqualTo(renewed.parsed());
  }

  /** It reads a whole answer, so that the client has a session that it could resume. */
  private Certificate presented() throws IOException {
    try (SSLSocket socket = connect()) {
      socket.getOutputStream().write(post(ALLOWING.path(), REVIEW).getBytes(UTF_8));
      assertThat(rest(socket)).startsWith("HTTP/1.1 200");
      return socket.getSession().getPeerCertificates()[0];
    }
  }

  @Test
  void filesThatCannotServeAreNamedAtTheStartAndTheKeyIsNotShown() throws Exception {
    TlsFiles one = TlsFiles.generate(Form.EC_SEC1);
    Map<TlsFiles, String> faults =
        Map.of(
            new TlsFiles(one.certificate(), TlsFiles.generate(Form.EC_SEC1).key()),
                "is not the key of",
            new TlsFiles(one.certificate(), TlsFiles.generate(Form.RSA_PKCS1).key()),
                "is not the key of",
            new TlsFiles(one.certificate(), one.certificate()), "tls.key holds no private key",
            new TlsFiles(one.certificate(), one.key().replaceFirst("\nM", "\n!")),
                "tls.key is not valid PEM",
            new TlsFiles("", one.key()), "tls.crt holds no certificate");

    for (Map.Entry<TlsFiles, String> fault : faults.entrySet()) {
      fault.getKey().writeTo(folder);
      assertThatThrownBy(() -> WebhookServer.start(ANY_PORT, folder, ALLOWING))
          .hasMessageContaining(fault.getValue())
          .hasMessageNotContaining(one.key().lines().toList().get(2));
    }
    assertThatThrownBy(() -> WebhookServer.start(ANY_PORT, folder.resolve("none"), ALLOWING))
        .hasMessageContaining("There is no file");
  }

  @Test
  void aBodyPastTheLimitIsRefusedWhetherOrNotItsLengthIsAnnounced() throws IOException {
    server = WebhookServer.start(ANY_PORT, folder, ALLOWING);
    int limit = 7 << 20;
    String head = "POST " + ALLOWING.path() + " HTTP/1.1\r\nHost: h\r\n";

    assertThat(send(head + "Content-Length: " + (limit + 1) + "\r\n\r\n"))
        .startsWith("HTTP/1.1 413");
    assertThat(
            send(
                head
                    + "Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n"
                        .formatted(limit + 1, " ".repeat(limit + 1))))
        .startsWith("HTTP/1.1 413");
    assertThat(send(post(ALLOWING.path(), REVIEW + " ".repeat(limit - REVIEW.length()))))
        .contains("\"allowed\":true");
  }

  @Test
  void aClientThatStallsAtAnyStageIsCutOff() throws IOException {
    server =
        new WebhookServer(
            ANY_PORT, folder, List.of(ALLOWING), Duration.ofSeconds(2), Duration.ofDays(1));
    String request = post(ALLOWING.path(), REVIEW);

    try (Socket inHandshake = new Socket(ANY_PORT.getAddress(), server.port());
        Socket inHeaders = connect();
        Socket inBody = connect()) {
      inHandshake.getOutputStream().write(0x16);
      inHeaders.getOutputStream().write(request.substring(0, 10).getBytes(UTF_8));
      inBody.getOutputStream().write(request.substring(0, request.length() - 10).getBytes(UTF_8));

      assertThat(Stream.of(inHandshake, inHeaders, inBody).map(WebhookServerTest::rest))
          .noneMatch(text -> text.contains("HTTP"));
    }
  }

  private static Webhook waitingFor(Semaphore entered, Semaphore leave) {
    return Webhook.validating(
        Gizmo.class,
        review -> {
          entered.release();
          try {
            leave.acquire();
          } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
          }
        });
  }

  @Test
  void aHandlerThatHangsIsInterrupted() throws IOException {
    Webhook hanging = waitingFor(new Semaphore(0), new Semaphore(0));
    server =
        new WebhookServer(
            ANY_PORT, folder, List.of(hanging), Duration.ofDays(1), Duration.ofSeconds(2));

    assertThat(send(post(hanging.path(), REVIEW))).isEmpty();
  }

  @Test
  void closeLetsAnOpenRequestFinish() throws Exception {
    Semaphore entered = new Semaphore(0);
    Semaphore leave = new Semaphore(0);
    server = WebhookServer.start(ANY_PORT, folder, waitingFor(entered, leave));

    try (Socket socket = connect()) {
      socket.getOutputStream().write(post(ALLOWING.path(), REVIEW).getBytes(UTF_8));
      entered.acquire();
      Thread closing = new Thread(server::close);
      closing.start();
      while (closing.getState() != Thread.State.TIMED_WAITING) {
        assertThat(closing.isAlive()).isTrue();
      }
      leave.release();

      assertThat(rest(socket)).contains("\"allowed\":true");
      closing.join();
    }
    assertThatThrownBy(this::connect).isInstanceOf(IOException.class);
  }
}
