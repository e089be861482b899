package dev.kindsmith.processor.reference;

import static dev.kindsmith.common.value.Trees.isTrue;

import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One version of a CRD as a JSON Schema of draft 7, for editors and kubeconform. It refuses an
 * unknown field, as kubectl does, and never a manifest that a server takes. So it allows for what a
 * server does first: that drops nulls, fills in defaults, and ignores a status that has a
 * subresource. It leaves out what the two dialects read differently, such as {@code format}.
 */
public final class JsonSchemaFile {
  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
  private static final List<String> COMBINATORS = List.of("allOf", "anyOf", "oneOf");

  /** A CRD says nothing of metadata, since a server knows it, so this comes from our own class. */
  private final Map<String, @Nullable Object> metadata;

  private JsonSchemaFile(SchemaCursor top) {
    this.metadata = outline(top.child("metadata"));
  }

  /** The text of the file for each served version, by its path in the class output. */
  public static Map<String, String> files(Map<String, ?> crd, SchemaCursor top) {
    String group = Trees.text(crd, "spec", "group");
    String kind = Trees.text(crd, "spec", "names", "kind");
    Map<String, String> files = new LinkedHashMap<>();
    for (Object version : Trees.array(Trees.at(crd, "spec", "versions"))) {
      if (isTrue(version, "served")) {
        Object name = Trees.at(version, "name");
        files.put(
            "META-INF/kindsmith/schemas/%s/%s_%s.json"
                .formatted(group, kind.toLowerCase(Locale.ROOT), name),
            JsonText.write(new JsonSchemaFile(top).root(version, group + "/" + name, kind)) + "\n");
      }
    }
    return files;
  }

  private Map<String, @Nullable Object> root(
      @Nullable Object version, String apiVersion, String kind) {
    Map<String, @Nullable Object> open =
        Trees.object(Trees.at(version, "schema", "openAPIV3Schema"));
    Map<String, @Nullable Object> schema =
        Trees.objectOf("$schema", "http://json-schema.org/draft-07/schema#");
    schema.put("title", kind);
    schema.putAll(value(open, /* mayBeNull= */ false));
    Map<String, @Nullable Object> properties = Trees.objectIn(schema, "properties");
    properties.put("apiVersion", Map.of("const", apiVersion));
    properties.put("kind", Map.of("const", kind));
    properties.put("metadata", metadata);
    Set<@Nullable Object> required = new LinkedHashSet<>(List.of("apiVersion", "kind", "metadata"));
    required.addAll(Trees.array(schema.get("required")));
    if (Trees.at(version, "subresources", "status") != null) {
      properties.put("status", namesOnly(Trees.at(open, "properties", "status")));
      required.remove("status");
    }
    schema.put("required", new ArrayList<>(required));
    return schema;
  }

  private Map<String, @Nullable Object> value(
      Map<String, @Nullable Object> open, boolean mayBeNull) {
    Map<String, @Nullable Object> schema = Trees.pick(open, List.of("description", "default"));
    List<@Nullable Object> types = new ArrayList<>();
    if (isTrue(open, "x-kubernetes-int-or-string")) {
      types.addAll(List.of("integer", "string"));
    } else if (open.get("type") != null) {
      types.add(open.get("type"));
    }
    if (mayBeNull && !types.isEmpty()) {
      types.add("null");
    }
    if (!types.isEmpty()) {
      schema.put("type", types.size() == 1 ? types.get(0) : types);
    }
    putLimits(open, schema);
    if (mayBeNull && schema.get("enum") instanceof List<?> allowed) {
      schema.put(
          "enum", Stream.concat(allowed.stream(), Stream.of((Object) null)).distinct().toList());
    }
    putParts(open, schema);
    if (schema.remove("maxProperties") instanceof Number most) {
      // A server counts after it has dropped the nulls, which a JSON Schema cannot do.
      Map<String, @Nullable Object> limit =
          Trees.objectOf(
              "if", Map.of("additionalProperties", Map.of("not", Map.of("type", "null"))));
      limit.put("then", Map.of("maxProperties", most));
      schema.put("allOf", List.of(limit));
    }
    Map<String, @Nullable Object> conditions = new LinkedHashMap<>();
    if (!isTrue(open, "x-kubernetes-int-or-string")
        && putConditions(open, open, conditions)
        && !conditions.isEmpty()) {
      // Every branch holds for a null, which would fail a oneOf.
      schema.put("if", Map.of("type", "null"));
      schema.put("else", conditions);
    }
    return schema;
  }

  private void putParts(Map<String, @Nullable Object> open, Map<String, @Nullable Object> schema) {
    if (open.get("items") instanceof Map<?, ?> item) {
      schema.put("items", value(Trees.object(item), takesNull(item)));
      if ("set".equals(open.get("x-kubernetes-list-type"))) {
        schema.put("uniqueItems", true);
      }
    } else if (open.get("additionalProperties") instanceof Map<?, ?> entry) {
      schema.put("additionalProperties", value(Trees.object(entry), /* mayBeNull= */ true));
    } else if ("object".equals(open.get("type"))) {
      List<@Nullable Object> required = Trees.array(open.get("required"));
      Map<String, @Nullable Object> properties = new LinkedHashMap<>();
      fieldsOf(open)
          .forEach(
              (name, field) ->
                  properties.put(
                      name,
                      value(Trees.object(field), !required.contains(name) || takesNull(field))));
      if (isTrue(open, "x-kubernetes-embedded-resource")) {
        properties.putIfAbsent("apiVersion", Map.of("type", "string"));
        properties.putIfAbsent("kind", Map.of("type", "string"));
        properties.put("metadata", metadata);
      }
      schema.put("properties", properties);
      schema.put("additionalProperties", isTrue(open, PRESERVE_UNKNOWN));
      List<@Nullable Object> demanded =
          required.stream().filter(name -> !hasDefault(open, name)).toList();
      if (!demanded.isEmpty()) {
        schema.put("required", demanded);
      }
      if (properties.keySet().stream().anyMatch(name -> hasDefault(open, name))) {
        schema.remove("minProperties");
      }
    }
  }

  /** Returns false if one of the limits had to be left out. */
  private static boolean putLimits(
      Map<String, @Nullable Object> open, Map<String, @Nullable Object> schema) {
    schema.putAll(Trees.pick(open, Keyword.sizes().stream().map(Keyword::text).toList()));
    schema.putAll(Trees.pick(open, List.of("enum")));
    for (String bound : List.of("Minimum", "Maximum")) {
      String inclusive = bound.toLowerCase(Locale.ROOT);
      if (open.get(inclusive) instanceof Number limit) {
        // A server cuts the fraction off a bound when it compares a whole number with it.
        boolean isCut =
            !"number".equals(open.get("type"))
                && isCutOutwards(new BigDecimal(limit.toString()), bound);
        schema.put(
            isTrue(open, "exclusive" + bound) ? "exclusive" + bound : inclusive,
            isCut ? (Object) limit.longValue() : limit);
      }
    }
    if ("integer".equals(open.get("type"))) {
      schema.putAll(Trees.pick(open, List.of("multipleOf")));
    }
    if (open.get("pattern") instanceof String pattern) {
      EcmaPattern.of(pattern).ifPresent(portable -> schema.put("pattern", portable));
    }
    return Stream.of("format", "pattern", "multipleOf")
        .allMatch(keyword -> open.containsKey(keyword) == schema.containsKey(keyword));
  }

  private static boolean isCutOutwards(BigDecimal limit, String bound) {
    return limit.remainder(BigDecimal.ONE).signum() == (bound.equals("Minimum") ? 1 : -1);
  }

  /**
   * Translates {@code allOf}, {@code anyOf}, {@code oneOf} and {@code not}. Returns false if that
   * cannot be done exactly, since a branch that takes more would make its negation take less.
   *
   * @param whole the schema of the value that the branches are about
   */
  private static boolean putConditions(
      Map<String, @Nullable Object> open,
      Map<String, @Nullable Object> whole,
      Map<String, @Nullable Object> schema) {
    boolean isExact = true;
    for (String keyword : COMBINATORS) {
      for (Object branch : Trees.array(open.get(keyword))) {
        Map<String, @Nullable Object> translated = new LinkedHashMap<>();
        isExact &= putBranch(Trees.object(branch), whole, translated);
        Trees.array(schema.computeIfAbsent(keyword, absent -> new ArrayList<>())).add(translated);
      }
    }
    return (open.get("not") == null
            || putBranch(Trees.object(open.get("not")), whole, Trees.objectIn(schema, "not")))
        && isExact;
  }

  private static boolean putBranch(
      Map<String, @Nullable Object> branch,
      Map<String, @Nullable Object> whole,
      Map<String, @Nullable Object> schema) {
    List<@Nullable Object> required = Trees.array(branch.get("required"));
    if (!required.isEmpty()) {
      schema.put("required", required);
      for (Object name : required) {
        // A null that the server drops does not count as set.
        if (!takesNull(fieldsOf(whole).get(name))) {
          Trees.objectIn(schema, "properties")
              .put(String.valueOf(name), Map.of("not", Map.of("type", "null")));
        }
      }
    }
    return putLimits(branch, schema)
        && putConditions(branch, whole, schema)
        && required.stream().noneMatch(name -> hasDefault(whole, name))
        && !branch.containsKey("properties")
        && !branch.containsKey("items");
  }

  /** The fields and their descriptions, with no types or limits. */
  private static Map<String, @Nullable Object> namesOnly(@Nullable Object open) {
    Map<String, @Nullable Object> schema = Trees.pick(open, List.of("description"));
    for (String keyword : List.of("items", "additionalProperties")) {
      if (Trees.at(open, keyword) instanceof Map<?, ?> part) {
        schema.put(keyword, namesOnly(part));
      }
    }
    fieldsOf(open)
        .forEach(
            (name, field) ->
                Trees.objectIn(schema, "properties")
                    .put(name, name.equals("metadata") ? Map.of() : namesOnly(field)));
    if (!fieldsOf(open).isEmpty()) {
      schema.put("additionalProperties", isTrue(open, PRESERVE_UNKNOWN));
    }
    return schema;
  }

  /**
   * The types and the field names that a class has at a place, with no limits. Any value may be
   * null.
   */
  private static Map<String, @Nullable Object> outline(SchemaCursor place) {
    String type =
        switch (place.requireType().kind()) {
          case STRUCT, MAP, JSON -> "object";
          case LIST -> "array";
          case INT, LONG -> "integer";
          case BOOLEAN -> "boolean";
          default -> "string";
        };
    Map<String, @Nullable Object> schema = Trees.objectOf("type", List.of(type, "null"));
    SchemaCursor element = place.element();
    if (element != null) {
      schema.put(place.is(ValueKind.LIST) ? "items" : "additionalProperties", outline(element));
    } else if (place.struct() != null) {
      place
          .fields()
          .forEach((name, field) -> Trees.objectIn(schema, "properties").put(name, outline(field)));
      schema.put("additionalProperties", false);
    }
    return schema;
  }

  private static Map<String, @Nullable Object> fieldsOf(@Nullable Object open) {
    return Trees.object(Trees.at(open, "properties"));
  }

  private static boolean hasDefault(Map<String, @Nullable Object> open, @Nullable Object field) {
    return Trees.at(open, "properties", String.valueOf(field), "default") != null;
  }

  /** A server keeps such a null, or puts the default in its place. */
  private static boolean takesNull(@Nullable Object open) {
    return isTrue(open, "nullable") || Trees.at(open, "default") != null;
  }
}
