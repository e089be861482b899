package dev.kindsmith.fabric8;

import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.zip.GZIPInputStream;

/** Inflates a response, up to a limit. */
final class Gzip {
  private static final int LIMIT_IN_MIB = 128;
  private static final int LIMIT = LIMIT_IN_MIB << 20;
  private static final int BUFFER = 64 << 10;

  private Gzip() {}

  /** The body inflates to more than the limit. */
  static final class TooLargeException extends KubernetesClientException {
    private static final long serialVersionUID = 1L;

    TooLargeException() {
      super("The response inflates to more than " + LIMIT_IN_MIB + " MiB.");
    }
  }

  /** The body, inflated if its header says so. An HTTP client that inflates drops that header. */
  static byte[] body(HttpResponse<byte[]> response) {
    byte[] body = Objects.requireNonNullElse(response.body(), new byte[0]);
    if (response.headers("Content-Encoding").stream().noneMatch("gzip"::equalsIgnoreCase)) {
      return body;
    }
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body), BUFFER)) {
      byte[] inflated = in.readNBytes(LIMIT + 1);
      if (inflated.length > LIMIT) {
        throw new TooLargeException();
      }
      return inflated;
    } catch (IOException e) {
      throw new KubernetesClientException("The server sent broken gzip: " + e.getMessage(), e);
    }
  }
}
