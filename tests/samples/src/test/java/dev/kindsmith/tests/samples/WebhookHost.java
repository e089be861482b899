package dev.kindsmith.tests.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.kindsmith.operator.Webhook;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** An HTTPS server on 127.0.0.1 with a new certificate: the only thing that a cluster may call. */
public final class WebhookHost implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";
  private static final String PASSWORD = "throwaway";

  private final SSLContext tls;
  private final String caBundle;
  private final List<HttpsServer> servers = new ArrayList<>();

  /** Starts a server at an address. */
  public interface Starter {
    HttpsServer start(InetSocketAddress address, SSLContext tls) throws IOException;
  }

  /** Keeps its key in the folder. */
  public WebhookHost(Path folder)
      throws IOException, GeneralSecurityException, InterruptedException {
    Path file = folder.resolve("webhook.p12");
    Process keytool =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString(),
                "-genkeypair",
                "-alias",
                "webhook",
                "-keyalg",
                "EC",
                "-dname",
                "CN=webhook",
                "-ext",
                "san=ip:" + LOOPBACK,
                "-keystore",
                file.toString(),
                "-storepass",
                PASSWORD)
            .redirectErrorStream(true)
            .start();
    String output = new String(keytool.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(keytool.waitFor()).as(output).isZero();
    KeyStore store = KeyStore.getInstance(file.toFile(), PASSWORD.toCharArray());
    KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
    keys.init(store, PASSWORD.toCharArray());
    tls = SSLContext.getInstance("TLS");
    tls.init(keys.getKeyManagers(), null, null);
    String pem =
        "-----BEGIN CERTIFICATE-----\n"
            + Base64.getMimeEncoder().encodeToString(store.getCertificate("webhook").getEncoded())
            + "\n-----END CERTIFICATE-----\n";
    caBundle = Base64.getEncoder().encodeToString(pem.getBytes(StandardCharsets.UTF_8));
  }

  /** Serves a webhook, and gives the {@code clientConfig} that reaches it. */
  public Map<String, String> serve(Webhook webhook) throws IOException {
    return serve(
        "/",
        (address, context) -> {
          HttpsServer server = HttpsServer.create(address, 0);
          server.setHttpsConfigurator(new HttpsConfigurator(context));
          server.createContext(
              "/",
              exchange -> {
                try (exchange) {
                  byte[] answer = webhook.handle(exchange.getRequestBody().readAllBytes());
                  exchange.getResponseHeaders().set("Content-Type", "application/json");
                  exchange.sendResponseHeaders(200, answer.length);
                  exchange.getResponseBody().write(answer);
                }
              });
          server.start();
          return server;
        });
  }

  /** As {@link #serve(Webhook)}, for a program that has a server of its own. */
  public Map<String, String> serve(String path, Starter starter) throws IOException {
    HttpsServer server =
        starter.start(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), tls);
    servers.add(server);
    return Map.of(
        "url",
        "https://" + LOOPBACK + ":" + server.getAddress().getPort() + path,
        "caBundle",
        caBundle);
  }

  @Override
  public void close() {
    servers.forEach(server -> server.stop(0));
  }
}
