package dev.kindsmith.fabric8;

import io.fabric8.kubernetes.client.KubernetesClientException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** Inflates a response, up to a limit. */
final class Gzip {
  static final int LIMIT_IN_MIB = 128;
  private static final int LIMIT = LIMIT_IN_MIB << 20;
  private static final long BEST_RATIO = 1032;
  private static final int BUFFER = 64 << 10;

  private Gzip() {}

  /**
   * The inflated body, or nothing if that is past the limit. The body's first bytes say whether it
   * is compressed, since some of fabric8's HTTP clients inflate it and leave the header.
   */
  static Optional<byte[]> inflate(byte[] body) {
    if (body.length < 4 || body[0] != 0x1f || body[1] != (byte) 0x8b) {
      return Optional.of(body);
    }
    // The last bytes claim the size. That spares growing a buffer, but is only a hint.
    int claimed = ByteBuffer.wrap(body).order(ByteOrder.LITTLE_ENDIAN).getInt(body.length - 4);
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(body), BUFFER)) {
      boolean isPlausible = claimed >= 0 && claimed <= Math.min(LIMIT, BEST_RATIO * body.length);
      byte[] inflated = new byte[isPlausible ? claimed : 0];
      int length = in.readNBytes(inflated, 0, inflated.length);
      long more = in.skip(LIMIT + 1L - length);
      if (length + more > LIMIT) {
        return Optional.empty();
      } else if (length == inflated.length && more == 0) {
        return Optional.of(inflated);
      }
      try (InputStream again = new GZIPInputStream(new ByteArrayInputStream(body), BUFFER)) {
        return Optional.of(again.readAllBytes());
      }
    } catch (IOException e) {
      throw new KubernetesClientException("The server sent broken gzip: " + e.getMessage(), e);
    }
  }
}
