package dev.kindsmith.josdk;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.RuntimeInfo;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/**
 * Answers the probes of the Deployment that {@code @K8sOperator} writes, over plain HTTP. Start it
 * after any webhook server, and before the operator.
 *
 * <p>{@code /readyz} passes while the operator runs and all its event sources are healthy. {@code
 * /healthz} also passes for the first five minutes while it is not running, since filling the
 * caches takes time. An operator that has failed to start is therefore restarted. A replica that
 * waits to become the leader passes both.
 */
public final class HealthServer implements AutoCloseable {
  /** The port that the probes ask. */
  public static final int PORT = 8081;

  private static final Duration TO_START = Duration.ofMinutes(5);

  private final Operator operator;
  private final Instant startDeadline;
  private final HttpServer server;

  /** With the server's own single thread, one client that stalls would fail every probe. */
  private final ExecutorService threads = Executors.newCachedThreadPool();

  HealthServer(InetSocketAddress address, Operator operator, Duration toStart) throws IOException {
    this.startDeadline = Instant.now().plus(toStart);
    this.operator = Objects.requireNonNull(operator, "operator");
    this.server = HttpServer.create(Objects.requireNonNull(address, "address"), 0);
    server.setExecutor(threads);
    server.createContext("/", this::answer);
    server.start();
  }

  /**
   * Starts to listen.
   *
   * @throws UncheckedIOException if the port is taken
   */
  public static HealthServer start(InetSocketAddress address, Operator operator) {
    try {
      return new HealthServer(address, operator, TO_START);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Cannot serve health at " + address + ": " + e.getMessage(), e);
    }
  }

  /** The port on which it listens. */
  public int port() {
    return server.getAddress().getPort();
  }

  @Override
  public void close() {
    server.stop(0);
    threads.shutdownNow();
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      RuntimeInfo state = operator.getRuntimeInfo();
      int code =
          switch (exchange.getRequestURI().getPath()) {
            case "/healthz" ->
                codeFor(
                    state.isStarted()
                        ? state.allEventSourcesAreHealthy()
                        : Instant.now().isBefore(startDeadline));
            case "/readyz" -> codeFor(state.isStarted() && state.allEventSourcesAreHealthy());
            default -> HttpURLConnection.HTTP_NOT_FOUND;
          };
      exchange.sendResponseHeaders(code, -1);
    }
  }

  private static int codeFor(boolean passes) {
    return passes ? HttpURLConnection.HTTP_OK : HttpURLConnection.HTTP_UNAVAILABLE;
  }
}
