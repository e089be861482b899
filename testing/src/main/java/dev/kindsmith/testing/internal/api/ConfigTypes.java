package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An apply is stricter than other writes: an unknown field or a wrong JSON type stops it. */
final class ConfigTypes {
  private ConfigTypes() {}

  static List<String> problems(Map<String, @Nullable Object> config, SchemaCursor schema) {
    List<String> problems = new ArrayList<>();
    check(config, schema, ValuePath.TOP, problems);
    return problems;
  }

  private static void check(
      @Nullable Object value, SchemaCursor place, ValuePath path, List<String> problems) {
    ValueKind kind = place.kind();
    if (value == null || kind == null || place.isFreeForm()) {
      return;
    }
    String expected = mismatch(kind, value);
    if (expected != null) {
      problems.add("." + path.dotted() + ": expected " + expected);
      return;
    }
    List<?> items = Trees.array(value);
    for (int i = 0; i < items.size(); i++) {
      check(items.get(i), place.item(), path.then(i), problems);
    }
    Trees.object(value)
        .forEach(
            (name, inner) -> {
              if (!place.child(name).isDescribed() && !place.keepsUnknown()) {
                problems.add("." + path.then(name).dotted() + ": field not declared in schema");
              }
              check(inner, place.child(name), path.then(name), problems);
            });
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
