package dev.kindsmith.testing.internal.api;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The answer to a request that succeeded: an object, or a Status. */
record Answer(int code, Map<String, @Nullable Object> body) {
  static Answer ok(Map<String, @Nullable Object> body) {
    return new Answer(200, body);
  }
}
