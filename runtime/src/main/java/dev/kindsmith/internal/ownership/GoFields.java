package dev.kindsmith.internal.ownership;

import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What Go's struct tags say of the built-in API's fields, and OpenAPI does not: {@code value: ""}
 * vanishes from an env var, but stays in a DNS option. The table is made by {@code go_fields.py}.
 */
final class GoFields {
  /** What a server does with a field. */
  enum Treatment {
    /** It keeps what was sent. This is a pointer, or a field that the table lacks. */
    KEPT,
    ZERO_DROPPED,
    ALWAYS_WRITTEN,
    /** It rounds each quantity of the map up to thousandths. */
    ROUNDED
  }

  private static final Map<String, List<String>> MARKED_BY_TYPE = load();

  private GoFields() {}

  /** Whether the table has the struct at this place. */
  static boolean knows(SchemaCursor struct) {
    return MARKED_BY_TYPE.containsKey(nameOf(struct));
  }

  static Treatment of(SchemaCursor struct, String field) {
    for (String marked : MARKED_BY_TYPE.getOrDefault(nameOf(struct), List.of())) {
      if (marked.length() == field.length() + 1 && marked.endsWith(field)) {
        return switch (marked.charAt(0)) {
          case '-' -> Treatment.ZERO_DROPPED;
          case '+' -> Treatment.ALWAYS_WRITTEN;
          default -> Treatment.ROUNDED;
        };
      }
    }
    return Treatment.KEPT;
  }

  /** Go's zero value for a place, or null if JSON has it as that. */
  static @Nullable Object zero(SchemaCursor place) {
    return switch (Objects.requireNonNullElse(place.kind(), ValueKind.JSON)) {
      case STRING, ENUM, BYTES -> "";
      case INT, LONG -> 0;
      case BOOLEAN -> false;
      case STRUCT -> Map.of();
      default -> null;
    };
  }

  private static String nameOf(SchemaCursor struct) {
    ObjectType type = struct.declaredType();
    return type == null ? "" : type.name();
  }

  private static Map<String, List<String>> load() {
    Map<String, List<String>> table = new HashMap<>();
    try (InputStream text = GoFields.class.getResourceAsStream("go-fields.txt")) {
      byte[] bytes = Objects.requireNonNull(text, "go-fields.txt").readAllBytes();
      for (String line : new String(bytes, StandardCharsets.UTF_8).split("\n", -1)) {
        List<String> words = List.of(line.split(" ", -1));
        table.put(words.get(0), words.subList(1, words.size()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    table.remove("");
    return table;
  }
}
