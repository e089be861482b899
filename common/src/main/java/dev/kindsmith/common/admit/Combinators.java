package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An imported schema's allOf, anyOf, oneOf and not, whose branches are raw JSON Schema. */
final class Combinators {
  private static final Map<String, Facet> KEYWORDS =
      Map.of(
          "minimum", Facet.MINIMUM,
          "maximum", Facet.MAXIMUM,
          "exclusiveMinimum", Facet.EXCLUSIVE_MINIMUM,
          "exclusiveMaximum", Facet.EXCLUSIVE_MAXIMUM,
          "multipleOf", Facet.MULTIPLE_OF,
          "pattern", Facet.PATTERN,
          "format", Facet.FORMAT);

  private Combinators() {}

  static void check(Map<?, ?> schema, Object value, Consumer<String> broken) {
    if (schema.get("allOf") instanceof List<?> all && count(all, value) < all.size()) {
      broken.accept("must match all of " + JsonText.write(all));
    }
    if (schema.get("anyOf") instanceof List<?> any && !any.isEmpty() && count(any, value) == 0) {
      broken.accept("must match at least one of " + JsonText.write(any));
    }
    if (schema.get("oneOf") instanceof List<?> one && !one.isEmpty() && count(one, value) != 1) {
      broken.accept("must match exactly one of " + JsonText.write(one));
    }
    if (schema.get("not") instanceof Map<?, ?> not && matches(not, value)) {
      broken.accept("must not match " + JsonText.write(not));
    }
  }

  private static long count(List<?> branches, Object value) {
    return branches.stream().filter(branch -> matches(branch, value)).count();
  }

  private static boolean matches(@Nullable Object branch, @Nullable Object value) {
    if (!(branch instanceof Map<?, ?> schema)) {
      return true;
    }
    if (schema.get("type") instanceof String type && !ValueRules.hasType(type, value)) {
      return false;
    }
    if (schema.get("enum") instanceof List<?> allowed
        && (value == null || allowed.stream().noneMatch(one -> Canonical.same(one, value)))) {
      return false;
    }
    if (value == null) {
      return true;
    }
    List<String> broken = new ArrayList<>();
    ValueRules.check(facets(schema, value), value, broken::add);
    check(schema, value, broken::add);
    return broken.isEmpty() && contentMatches(schema, value);
  }

  private static boolean contentMatches(Map<?, ?> schema, Object value) {
    if (value instanceof List<?> items) {
      return items.stream().allMatch(item -> matches(schema.get("items"), item));
    }
    if (!(value instanceof Map<?, ?> object)) {
      return true;
    }
    if (schema.get("required") instanceof List<?> names && !object.keySet().containsAll(names)) {
      return false;
    }
    return !(schema.get("properties") instanceof Map<?, ?> properties)
        || object.entrySet().stream()
            .allMatch(entry -> matches(properties.get(entry.getKey()), entry.getValue()));
  }

  private static Facets facets(Map<?, ?> schema, Object value) {
    String size =
        value instanceof String ? "Length" : value instanceof List<?> ? "Items" : "Properties";
    Map<String, Facet> keywords = new HashMap<>(KEYWORDS);
    keywords.put("min" + size, Facet.MIN_SIZE);
    keywords.put("max" + size, Facet.MAX_SIZE);
    Facets facets = Facets.NONE;
    for (Map.Entry<String, Facet> keyword : keywords.entrySet()) {
      Object given = schema.get(keyword.getKey());
      if (given != null && !given.equals(false)) {
        facets = facets.with(keyword.getValue(), given.toString());
      }
    }
    return facets;
  }
}
