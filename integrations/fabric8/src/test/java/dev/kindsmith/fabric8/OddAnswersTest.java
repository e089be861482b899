package dev.kindsmith.fabric8;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.RequestConfigBuilder;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Answers that come from a proxy, or that a real server cannot be made to give on demand. */
class OddAnswersTest {
  private HttpServer server;
  private KubernetesClient client;

  private Resources<ConfigMap> answering(HttpHandler handler) throws IOException {
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/", handler);
    server.start();
    Config config = Config.empty();
    config.setMasterUrl("http://127.0.0.1:" + server.getAddress().getPort());
    config.setNamespace("default");
    config.setOnlyHttpWatches(true);
    config.setRequestRetryBackoffLimit(0);
    config.setRequestTimeout(60_000);
    client = new KubernetesClientBuilder().withConfig(config).build();
    return Resources.of(client, ConfigMap.class);
  }

  @AfterEach
  void stop() {
    client.close();
    server.stop(0);
  }

  private static void send(HttpExchange exchange, int code, byte[] body) throws IOException {
    exchange.sendResponseHeaders(code, body.length == 0 ? -1 : body.length);
    try (OutputStream out = exchange.getResponseBody()) {
      out.write(body);
    }
  }

  private static byte[] list(String token, String... names) {
    return "{'metadata':{'resourceVersion':'7','continue':'%s'},'items':[%s]}"
        .formatted(
            token,
            Arrays.stream(names)
                .map(name -> "{'metadata':{'namespace':'default','name':'" + name + "'}}")
                .collect(Collectors.joining(",")))
        .replace('\'', '"')
        .getBytes(UTF_8);
  }

  /** The JSON and then this much white space, in gzip members of a mebibyte each. */
  private static byte[] gzipped(byte[] json, int mebibytes) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    all.write(gzip(json));
    byte[] padding = gzip(" ".repeat(1 << 20).getBytes(UTF_8));
    for (int i = 0; i < mebibytes; i++) {
      all.write(padding);
    }
    return all.toByteArray();
  }

  private static byte[] gzip(byte[] plain) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(plain);
    }
    return bytes.toByteArray();
  }

  @Test
  void aProxysNotFoundIsNoMissingObject() throws IOException {
    Resources<ConfigMap> maps = answering(x -> send(x, 404, "<h1>Not Found</h1>".getBytes(UTF_8)));

    assertThatThrownBy(() -> maps.get("a")).isInstanceOf(StatusException.NotFound.class);
    assertThatThrownBy(() -> maps.delete("a")).isInstanceOf(StatusException.NotFound.class);
  }

  @Test
  void aDerivedClientHasItsOwnTimeout() throws IOException {
    answering(
        x -> {
          LockSupport.parkNanos(Duration.ofMillis(400).toNanos());
          send(x, 200, list("", "a"));
        });
    KubernetesClient hasty = withTimeout(client, 20);

    assertThatThrownBy(() -> Resources.of(hasty, ConfigMap.class).list())
        .hasMessageContaining("The request failed");
    assertThat(Resources.of(withTimeout(hasty, 60_000), ConfigMap.class).list()).hasSize(1);
  }

  private static KubernetesClient withTimeout(KubernetesClient client, int millis) {
    return client
        .newClient(
            new RequestConfigBuilder(client.getConfiguration().getRequestConfig())
                .withRequestTimeout(millis)
                .build())
        .adapt(KubernetesClient.class);
  }

  @Test
  void anInformerWhosePagesExpireListsAllAtOnceAndTellsItsHandlers() throws IOException {
    Resources<ConfigMap> maps =
        answering(
            x -> {
              String query = Objects.toString(x.getRequestURI().getQuery(), "");
              if (query.contains("watch=")) {
                x.sendResponseHeaders(200, 0);
              } else if (query.contains("continue=")) {
                send(x, 410, new byte[0]);
              } else {
                send(x, 200, query.contains("limit=") ? list("more", "gone") : list("", "a", "b"));
              }
            });
    ListAware handler = new ListAware();

    try (Informer<ConfigMap> informer = maps.informer().addHandler(handler).start()) {
      handler.await("add b");
      assertThat(informer.list()).map(EventLog::name).containsExactlyInAnyOrder("a", "b");
      boolean clientHasListEvents =
          Arrays.stream(ResourceEventHandler.class.getMethods())
              .anyMatch(method -> method.getName().equals("onList"));
      assertThat(String.join(", ", handler.events))
          .isEqualTo(clientHasListEvents ? "before, add a, add b, list 7" : "add a, add b");
    }
  }

  /** These methods override those of newer clients than the one that this is compiled with. */
  public static final class ListAware extends EventLog {
    public void onBeforeList(String lastVersion) {
      events.add("before");
    }

    public void onList(String version, boolean isStillEmpty) {
      events.add("list " + version);
    }
  }

  @Test
  void aPageThatInflatesPastTheLimitIsFetchedPlain() throws IOException {
    byte[] huge = gzipped(list("", "inflated"), 128);
    Resources<ConfigMap> maps =
        answering(
            x -> {
              boolean isPlain = !x.getRequestHeaders().getFirst("Accept-Encoding").equals("gzip");
              x.getResponseHeaders().add("Content-Encoding", isPlain ? "identity" : "gzip");
              send(x, 200, isPlain ? list("", "plain") : huge);
            });

    assertThat(maps.list()).map(EventLog::name).containsExactly("plain");
  }

  @Test
  void onlyGzipThatIsWholeAndWithinTheLimitIsRead() throws IOException {
    byte[] small = gzipped(list("", "a"), 2);
    byte[] huge = gzipped(list("", "a"), 4096);
    byte[] cut = Arrays.copyOf(small, 30);
    Resources<ConfigMap> maps =
        answering(
            x -> {
              String path = x.getRequestURI().getPath();
              x.getResponseHeaders().add("Content-Encoding", "gzip");
              send(x, 200, path.contains("huge") ? huge : path.contains("cut") ? cut : small);
            });

    assertThat(maps.list()).hasSize(1);
    assertThatThrownBy(maps.inNamespace("huge")::list).hasMessageContaining("more than 128 MiB");
    assertThatThrownBy(maps.inNamespace("cut")::list).hasMessageContaining("broken gzip");
  }
}
