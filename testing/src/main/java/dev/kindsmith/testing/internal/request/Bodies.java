package dev.kindsmith.testing.internal.request;

import dev.kindsmith.Time;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the JSON of answers. */
public final class Bodies {
  public static final String JSON = "application/json";

  private Bodies() {}

  /** An object of alternating names and values, without those that are null or an empty string. */
  public static Map<String, @Nullable Object> present(@Nullable Object... namesAndValues) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      Object value = namesAndValues[i + 1];
      if (value != null && !value.equals("")) {
        object.put(String.valueOf(namesAndValues[i]), value);
      }
    }
    return object;
  }

  /** The start of a Status, whose outcome is {@code Success} or {@code Failure}. */
  public static Map<String, @Nullable Object> status(String outcome) {
    return present("kind", "Status", "apiVersion", "v1", "metadata", Map.of(), "status", outcome);
  }

  /** A time as objects have it. */
  public static String time(Instant instant) {
    return Time.of(instant).toString();
  }
}
