package dev.kindsmith.webhooks;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.kindsmith.operator.Webhook;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * Serves each webhook at its {@linkplain Webhook#path path}, over HTTPS, on the JDK's server.
 *
 * <p>A request must arrive within 10 seconds and be answered within 30. An AdmissionReview may have
 * 7 MiB, which holds the largest object twice. A ConversionReview, which holds a whole list, may
 * have 64 MiB.
 */
public final class WebhookServer implements AutoCloseable {
  /** The port to which the Service that {@code @K8sOperator} writes sends its requests. */
  public static final int PORT = 9443;

  /** Where the Deployment that {@code @K8sOperator} writes has its certificate. */
  public static final Path TLS_FOLDER = Path.of("/etc/kindsmith/tls");

  private static final Duration TO_RECEIVE = Duration.ofSeconds(10);
  private static final Duration TO_ANSWER = Duration.ofSeconds(30);
  private static final long NO_BODY = -1;

  private final WebhookRoutes routes;
  private final TimedWorkers workers;
  private final HttpsServer server;

  WebhookServer(
      InetSocketAddress address,
      Path tlsFolder,
      List<Webhook> webhooks,
      Duration toReceive,
      Duration toAnswer)
      throws IOException {
    this.routes = new WebhookRoutes(webhooks);
    HttpsConfigurator tls = new HttpsConfigurator(RenewingTls.of(tlsFolder));
    this.server = HttpsServer.create(address, 0);
    this.workers = new TimedWorkers(toReceive, toAnswer);
    server.setHttpsConfigurator(tls);
    server.setExecutor(workers);
    server.createContext("/", this::answer);
    server.start();
  }

  /**
   * Starts to listen. Each new connection gets the certificate that the folder has at that moment,
   * so a renewal needs no restart.
   *
   * @param address with the port 0, any free port is taken
   * @param tlsFolder has the PEM files {@code tls.crt} and {@code tls.key}, as a mounted Secret of
   *     the type {@code kubernetes.io/tls} does. The key may be PKCS#1, SEC1 or PKCS#8
   * @throws IllegalArgumentException if there is no webhook, or two would take the same requests
   * @throws UncheckedIOException if the files are missing, unreadable or no pair, or the port is
   *     taken
   */
  public static WebhookServer start(
      InetSocketAddress address, Path tlsFolder, Webhook... webhooks) {
    try {
      return new WebhookServer(
          Objects.requireNonNull(address, "address"),
          tlsFolder,
          List.of(webhooks),
          TO_RECEIVE,
          TO_ANSWER);
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot serve webhooks: " + e.getMessage(), e);
    }
  }

  /** The port on which it listens. */
  public int port() {
    return server.getAddress().getPort();
  }

  /** Takes no more requests, lets the open ones finish, and then frees the port. */
  @Override
  public void close() {
    workers.finish();
    server.stop(0);
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      if (!routes.has(path)) {
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, NO_BODY);
        return;
      } else if (!exchange.getRequestMethod().equals("POST")) {
        exchange.getResponseHeaders().set("Allow", "POST");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_BAD_METHOD, NO_BODY);
        return;
      }
      Optional<byte[]> review = body(exchange, routes.largestBody(path));
      if (review.isEmpty()) {
        exchange.getResponseHeaders().set("Connection", "close");
        exchange.sendResponseHeaders(HttpURLConnection.HTTP_ENTITY_TOO_LARGE, NO_BODY);
        return;
      }
      workers.received();
      byte[] answer = routes.webhookFor(path, review.get()).handle(review.get());
      exchange.getResponseHeaders().set("Content-Type", "application/json");
      exchange.sendResponseHeaders(HttpURLConnection.HTTP_OK, answer.length);
      exchange.getResponseBody().write(answer);
    }
  }

  /** The request's body, or nothing if it is past the limit. */
  private static Optional<byte[]> body(HttpExchange exchange, int limit) throws IOException {
    String announced = exchange.getRequestHeaders().getFirst("Content-Length");
    if (announced != null && Long.parseLong(announced) > limit) {
      return Optional.empty();
    }
    return Optional.of(exchange.getRequestBody().readNBytes(limit + 1))
        .filter(body -> body.length <= limit);
  }
}
