package dev.kindsmith.common.builtin;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueKind;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The rows for one built-in type, from the table of its API group.
 *
 * @param group the first label of the group's name, or {@code core}; empty if the type has no rows
 *     because it is not Kubernetes' own
 * @param unions each with its members, in the order in which a server looks at them
 */
public record BuiltInType(
    String group, String name, Map<String, FieldRule> fields, Map<List<String>, FieldRule> unions) {
  private static final Map<String, List<FactFile.Row>> TABLES = new ConcurrentHashMap<>();

  /**
   * The rows for a type. A class that a user declared for a built-in kind has parts of its own
   * making, so it gets rows only if it has no class for a spec, as a ConfigMap has none.
   */
  public static BuiltInType of(ObjectType type) {
    List<String> names = List.of(type.className().split("\\.", -1));
    TypeSchema schema = type.schema();
    if (schema.isResource()
        && type.serving().builtIn()
        && (hasUpstreamSchema(type)
            || !SchemaCursor.root(type).child("spec").is(ValueKind.STRUCT))) {
      GroupVersionKind kind = schema.kind();
      return of(
          kind.group().isEmpty() ? "core" : kind.group().replaceFirst("\\..*", ""), kind.kind());
    }
    // Such a class is named as dev.kindsmith.kubernetes.core.v1.Probe is.
    return hasUpstreamSchema(type) && names.size() > 2
        ? of(names.get(names.size() - 3), type.name())
        : new BuiltInType("", type.name(), Map.of(), Map.of());
  }

  private static BuiltInType of(String group, String name) {
    Map<String, Map<String, String>> words = new LinkedHashMap<>();
    for (FactFile.Row row :
        TABLES.computeIfAbsent(group, absent -> FactFile.readIfPresent(group + "-rules.txt"))) {
      String[] halves = row.word(0).split("\\.", 2);
      if (List.of(halves[0].split(",", -1)).contains(name)) {
        for (String field : halves[1].split(",", -1)) {
          words.computeIfAbsent(field, absent -> new HashMap<>()).putAll(row.settings(1));
        }
      }
    }
    Map<String, FieldRule> fields = new HashMap<>();
    Map<List<String>, FieldRule> unions = new LinkedHashMap<>();
    words.forEach(
        (field, row) -> {
          if (field.contains("|")) {
            unions.put(List.of(field.split("\\|", -1)), FieldRule.of(row));
          } else {
            fields.put(field, FieldRule.of(row));
          }
        });
    return new BuiltInType(group, name, fields, unions);
  }

  /**
   * Whether the type has Kubernetes' own schema: it is ready-made, or was imported from a server.
   */
  public static boolean hasUpstreamSchema(ObjectType type) {
    return "true".equals(type.schema().facets().get(Facet.BUILT_IN))
        || type.isReadyMade()
        || type.className().startsWith("dev.kindsmith.meta.");
  }
}
