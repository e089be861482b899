package dev.kindsmith.testing.internal.http;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One request.
 *
 * @param target the path and the query, as they were sent
 * @param headers by their names in lower case
 * @param body null if it is over the server's limit
 */
public record HttpCall(
    String method, String target, Map<String, String> headers, @Nullable ByteBuffer body) {
  /** The header's value, or an empty string. */
  public String header(String lowerCaseName) {
    return headers.getOrDefault(lowerCaseName, "");
  }

  /** The body as text, which is empty if the body was over the limit. */
  public String text() {
    return body == null ? "" : StandardCharsets.UTF_8.decode(body.duplicate()).toString();
  }
}
