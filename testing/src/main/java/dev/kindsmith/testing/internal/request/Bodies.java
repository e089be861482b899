package dev.kindsmith.testing.internal.request;

import dev.kindsmith.Time;
import dev.kindsmith.common.value.Trees;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the JSON of answers. */
public final class Bodies {
  public static final String JSON = "application/json";

  private Bodies() {}

  /** As {@link Trees#present}, as a tree to which a null may be added. */
  public static Map<String, @Nullable Object> present(@Nullable Object... namesAndValues) {
    return Trees.object(Trees.present(namesAndValues));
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
