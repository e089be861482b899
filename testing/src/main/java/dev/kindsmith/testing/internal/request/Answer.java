package dev.kindsmith.testing.internal.request;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to a request that succeeded: an object, or a Status. */
public record Answer(int code, Map<String, @Nullable Object> body) {
  public static Answer ok(Map<String, @Nullable Object> body) {
    return new Answer(200, body);
  }
}
