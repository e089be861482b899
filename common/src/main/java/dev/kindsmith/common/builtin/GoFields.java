package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What Go's struct tags say of the built-in API's fields, and OpenAPI does not: {@code value: ""}
 * vanishes from an env var, but stays in a DNS option. The table is made by {@code go_fields.py}.
 */
public final class GoFields {
  /** What a server does with a field. */
  public enum Treatment {
    /** It keeps what was sent. This is a pointer, or a field that the table lacks. */
    KEPT,
    ZERO_DROPPED,
    ALWAYS_WRITTEN,
    /** It rounds each quantity of the map up to thousandths. */
    ROUNDED
  }

  private static final Map<String, Map<String, Treatment>> BY_TYPE = load();

  private GoFields() {}

  /** Whether the table has the struct at this place. */
  public static boolean knows(SchemaCursor struct) {
    return BY_TYPE.containsKey(nameOf(struct));
  }

  /** What a server does with a field of the struct at this place. */
  public static Treatment of(SchemaCursor struct, String field) {
    return BY_TYPE.getOrDefault(nameOf(struct), Map.of()).getOrDefault(field, Treatment.KEPT);
  }

  /** Go's zero value for a place, or null if JSON has it as that. */
  public static @Nullable Object zero(SchemaCursor place) {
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

  private static Map<String, Map<String, Treatment>> load() {
    Map<String, Map<String, Treatment>> table = new HashMap<>();
    for (FactFile.Row row : FactFile.read("go-fields.txt")) {
      Map<String, Treatment> fields = new HashMap<>();
      for (String marked : row.settings(1).keySet()) {
        fields.put(
            marked.substring(1),
            switch (marked.charAt(0)) {
              case '-' -> Treatment.ZERO_DROPPED;
              case '+' -> Treatment.ALWAYS_WRITTEN;
              default -> Treatment.ROUNDED;
            });
      }
      table.put(row.word(0), fields);
    }
    return table;
  }
}
