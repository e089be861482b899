package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.testing.FakeCluster;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;

/** Whatever request the fake cluster gets, it answers and has no fault of its own. */
public final class FakeFuzzer {
  private static final FakeCluster CLUSTER = FakeCluster.start(KindRegistry.of(Sample.class));
  private static final int PORT = URI.create(CLUSTER.url().toString()).getPort();

  private FakeFuzzer() {}

  /** The input is a line with the method, the path and the media type, and then the body. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    String[] parts = new String(input, StandardCharsets.UTF_8).split("[ \n]", 4);
    // A watch would stay open, and the rest is not for the API to judge but for HTTP.
    if (parts.length < 4
        || !parts[0].matches("GET|POST|PUT|PATCH|DELETE")
        || !parts[1].matches("/[!-~]*")
        || !parts[2].matches("[!-~]*")
        || parts[1].matches("(?i).*(watch|%[67]).*")) {
      return;
    }
    byte[] body = parts[3].getBytes(StandardCharsets.UTF_8);
    String head =
        "%s %s HTTP/1.1\r\nHost: fake\r\nConnection: close\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n"
            .formatted(parts[0], parts[1], parts[2], body.length);
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), PORT)) {
      socket.getOutputStream().write((head + parts[3]).getBytes(StandardCharsets.UTF_8));
      String answer = new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      assertThat(answer).startsWith("HTTP/1.1 ").doesNotContain("FakeCluster failed");
    }
    CLUSTER.clearWrites();
  }

  public static void fuzzerTearDown() {
    CLUSTER.close();
  }
}
