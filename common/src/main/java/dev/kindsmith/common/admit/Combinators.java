package dev.kindsmith.common.admit;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The parts of an imported schema that a table keeps as raw JSON Schema: allOf, anyOf, oneOf, not.
 */
final class Combinators {

  private Combinators() {}

  /**
   * Each branch of an allOf must hold, so its findings are reported as they are, at their paths.
   */
  static void check(Map<?, ?> schema, Object value, ValuePath path, Consumer<Finding> broken) {
    Trees.array(schema.get("allOf")).forEach(branch -> checkSchema(branch, value, path, broken));
    if (schema.get("anyOf") instanceof List<?> any && !any.isEmpty() && count(any, value) == 0) {
      broken.accept(new Finding(path, "must match at least one of " + JsonText.write(any)));
    }
    if (schema.get("oneOf") instanceof List<?> one && !one.isEmpty() && count(one, value) != 1) {
      broken.accept(new Finding(path, "must match exactly one of " + JsonText.write(one)));
    }
    if (schema.get("not") instanceof Map<?, ?> not && matches(not, value)) {
      broken.accept(new Finding(path, "must not match " + JsonText.write(not)));
    }
  }

  private static long count(List<?> branches, Object value) {
    return branches.stream().filter(branch -> matches(branch, value)).count();
  }

  private static boolean matches(@Nullable Object branch, Object value) {
    List<Finding> broken = new ArrayList<>();
    checkSchema(branch, value, ValuePath.TOP, broken::add);
    return broken.isEmpty();
  }

  static void checkSchema(
      @Nullable Object branch, @Nullable Object value, ValuePath path, Consumer<Finding> broken) {
    if (!(branch instanceof Map<?, ?> schema)) {
      return;
    }
    if (schema.get("type") instanceof String type && !ValueRules.hasType(type, value)) {
      broken.accept(new Finding(path, Reason.TYPE_INVALID, "must be of type " + type));
      return;
    }
    if (schema.get("enum") instanceof List<?> allowed
        && (value == null || allowed.stream().noneMatch(one -> Canonical.same(one, value)))) {
      broken.accept(
          new Finding(path, Reason.NOT_SUPPORTED, "must be one of " + JsonText.write(allowed)));
    }
    if (value != null) {
      String jsonType =
          value instanceof String ? "string" : value instanceof List<?> ? "array" : "object";
      Facets facets = Keyword.read(jsonType, keyword -> schema.get(keyword.text()));
      ValueRules.checkSize(facets, value, path, broken);
      ValueRules.check(facets, value, path, broken);
      check(schema, value, path, broken);
      checkContent(schema, value, path, broken);
    }
  }

  private static void checkContent(
      Map<?, ?> schema, Object value, ValuePath path, Consumer<Finding> broken) {
    if (value instanceof List<?> items) {
      for (int i = 0; i < items.size(); i++) {
        checkSchema(schema.get("items"), items.get(i), path.then(i), broken);
      }
    } else if (value instanceof Map<?, ?> object) {
      for (Object name : Trees.array(schema.get("required"))) {
        if (!object.containsKey(name)) {
          broken.accept(
              new Finding(path.then(String.valueOf(name)), Reason.REQUIRED, "is required"));
        }
      }
      Trees.object(schema.get("properties"))
          .forEach(
              (name, property) -> {
                if (object.get(name) != null) {
                  checkSchema(property, object.get(name), path.then(name), broken);
                }
              });
    }
  }
}
