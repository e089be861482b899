package dev.kindsmith.example.operator;

import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import dev.kindsmith.operator.Webhook;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.security.NoSuchAlgorithmException;
import javax.net.ssl.SSLContext;

/** Hosts the conversion webhook on the JDK's HTTPS server. */
public final class ConversionServer {
  private ConversionServer() {}

  /**
   * Takes a host and a port. The {@code javax.net.ssl.keyStore} properties name the certificate.
   */
  public static void main(String[] args) throws IOException, NoSuchAlgorithmException {
    if (args.length != 2) {
      System.err.println("Give the host and the port to listen on.");
      System.exit(2);
    }
    start(new InetSocketAddress(args[0], Integer.parseInt(args[1])), SSLContext.getDefault());
  }

  /** Starts to answer at {@code /convert}. */
  public static HttpsServer start(InetSocketAddress address, SSLContext tls) throws IOException {
    Webhook webhook = Webhook.converting(DatabaseVersions.ALL);
    HttpsServer server = HttpsServer.create(address, 0);
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    server.createContext(
        "/convert",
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
  }
}
