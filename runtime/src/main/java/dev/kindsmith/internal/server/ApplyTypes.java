package dev.kindsmith.internal.server;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.schema.ValueKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An apply is stricter than other writes: an unknown field or a wrong JSON type stops it. */
final class ApplyTypes {
  private ApplyTypes() {}

  static List<String> problems(Map<String, @Nullable Object> config, SchemaCursor schema) {
    List<String> problems = new ArrayList<>();
    SchemaValue.of(schema, config)
        .walkServed(
            at -> {
              ValueKind kind = at.place().kind();
              if (kind == null && !at.parentPlace().keepsUnknown()) {
                problems.add("." + at.path() + ": field not declared in schema");
              } else if (kind != null && at.value() != null && !at.place().isFreeForm()) {
                String expected = mismatch(kind, at.value());
                if (expected == null) {
                  return true;
                }
                problems.add("." + at.path() + ": expected " + expected);
              }
              return false;
            });
    return problems;
  }

  private static @Nullable String mismatch(ValueKind kind, Object value) {
    return switch (kind) {
      case STRUCT, MAP, GENERIC_RESOURCE -> value instanceof Map<?, ?> ? null : "map";
      case LIST -> value instanceof List<?> ? null : "list";
      case INT, LONG, DOUBLE -> value instanceof Number ? null : "numeric (int or float)";
      case BOOLEAN -> value instanceof Boolean ? null : "boolean";
      case INT_OR_STRING, QUANTITY -> null;
      default -> value instanceof String ? null : "string";
    };
  }
}
