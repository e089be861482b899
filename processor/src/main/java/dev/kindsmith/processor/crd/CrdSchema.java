package dev.kindsmith.processor.crd;

import dev.kindsmith.common.admit.EnumKeys;
import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.processor.model.CatalogType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A type's structural OpenAPI schema, as plain values. The type must not be recursive. */
final class CrdSchema {
  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
  private static final String EMBEDDED = "x-kubernetes-embedded-resource";

  private final Set<SchemaCursor> costlyUnions;

  private CrdSchema(Set<SchemaCursor> costlyUnions) {
    this.costlyUnions = costlyUnions;
  }

  static Map<String, Object> of(CatalogType resource, Set<SchemaCursor> costlyUnions) {
    return new CrdSchema(costlyUnions).schema(SchemaCursor.root(resource), false);
  }

  private Map<String, Object> schema(SchemaCursor place, boolean inCollection) {
    ValueType type = place.requireType();
    SchemaCursor element = place.element();
    Facets facets = place.facets();
    Map<String, Object> schema = new LinkedHashMap<>();
    describe(facets, schema);
    if (place.has(Facet.FREE_FORM)) {
      schema.put("title", FreeFormComparison.title(place));
    }
    putType(type, schema);
    putConstraints(place, schema);
    ReadableLimits.tighten(place, schema);
    putMerging(type.kind(), facets, schema);
    if (place.struct() != null) {
      putFields(place, inCollection, schema);
    } else if (element != null) {
      schema.put(
          type.kind() == ValueKind.LIST ? "items" : "additionalProperties", schema(element, true));
    }
    putRules(place, inCollection, schema);
    return schema;
  }

  private void putRules(SchemaCursor place, boolean inCollection, Map<String, Object> schema) {
    List<Object> rules = new ArrayList<>();
    for (CelRule rule : place.rules()) {
      Map<String, Object> union =
          costlyUnions.contains(place) ? OneOf.asCombinator(rule, place) : null;
      if (union == null) {
        rules.add(rule.asInCrd());
      } else if (Collections.disjoint(schema.keySet(), union.keySet())) {
        schema.putAll(union);
      } else {
        List<@Nullable Object> all = new ArrayList<>(Trees.array(schema.get("allOf")));
        all.add(union);
        schema.put("allOf", all);
      }
    }
    EnumKeys keys = inCollection ? null : EnumKeys.at(place);
    if (keys != null) {
      // The bound says nothing more than the rule, but lets a server see that the rule is cheap.
      schema.putIfAbsent(Keyword.MAX_PROPERTIES.text(), BigDecimal.valueOf(keys.texts().size()));
      rules.add(CelRule.of(keys.expression(), keys.message()).asInCrd());
    }
    if (!rules.isEmpty()) {
      schema.put("x-kubernetes-validations", rules);
    }
  }

  private static void describe(Facets facets, Map<String, Object> schema) {
    String text = Objects.requireNonNullElse(facets.get(Facet.DESCRIPTION), "");
    String reason = facets.get(Facet.DEPRECATED);
    if (reason != null) {
      text += reason.isEmpty() ? "\n\nDeprecated." : "\n\nDeprecated: " + reason;
    }
    if (!text.isBlank()) {
      schema.put("description", text.strip());
    }
  }

  static void putType(ValueType type, Map<String, Object> schema) {
    switch (type.kind()) {
      case STRING, ENUM -> schema.put("type", "string");
      case INT -> putType("integer", "int32", schema);
      case LONG -> putType("integer", "int64", schema);
      case DOUBLE -> putType("number", "double", schema);
      case BOOLEAN -> schema.put("type", "boolean");
      case BYTES -> putType("string", "byte", schema);
      case TIME, MICRO_TIME -> putType("string", "date-time", schema);
      case DURATION -> putType("string", "duration", schema);
      case INT_OR_STRING, QUANTITY -> {
        schema.put("x-kubernetes-int-or-string", true);
        schema.put("anyOf", List.of(Map.of("type", "integer"), Map.of("type", "string")));
      }
      case JSON -> {
        putText("type", type.facets(), Facet.JSON_TYPE, schema);
        schema.put(PRESERVE_UNKNOWN, true);
        if ("array".equals(schema.get("type"))) {
          schema.put("items", Map.of(PRESERVE_UNKNOWN, true));
        }
      }
      case GENERIC_RESOURCE -> {
        schema.put("type", "object");
        schema.put(EMBEDDED, true);
        schema.put(PRESERVE_UNKNOWN, true);
      }
      case LIST -> schema.put("type", "array");
      case STRUCT, MAP -> schema.put("type", "object");
    }
  }

  private static void putType(String type, String format, Map<String, Object> schema) {
    schema.put("type", type);
    schema.put("format", format);
  }

  private static void putConstraints(SchemaCursor place, Map<String, Object> schema) {
    Facets facets = place.facets();

    putFlag("nullable", facets, Facet.NULLABLE, schema);
    if (place.has(Facet.ENUM)) {
      schema.put("enum", place.facts().allowedValues());
    }
    Object fallback = place.defaultValue();
    if (fallback != null) {
      schema.put("default", fallback);
    }
    Keyword.write(facets, schema.get("type") instanceof String type ? type : "string", schema);
    place
        .facts()
        .combinators()
        .forEach((keyword, branches) -> schema.put(keyword.toString(), branches));
    putFlag(PRESERVE_UNKNOWN, facets, Facet.PRESERVE_UNKNOWN, schema);
    putFlag(PRESERVE_UNKNOWN, facets, Facet.FREE_FORM, schema);
    putFlag(EMBEDDED, facets, Facet.EMBEDDED_RESOURCE, schema);
  }

  private static void putMerging(ValueKind kind, Facets facets, Map<String, Object> schema) {
    if (facets.has(Facet.LIST_KEY)) {
      schema.put("x-kubernetes-list-type", "map");
      schema.put("x-kubernetes-list-map-keys", facets.all(Facet.LIST_KEY));
    } else if (facets.has(Facet.LIST_SET)) {
      schema.put("x-kubernetes-list-type", "set");
    } else if (facets.has(Facet.ATOMIC) && kind == ValueKind.LIST) {
      schema.put("x-kubernetes-list-type", "atomic");
    } else if (facets.has(Facet.ATOMIC) && "object".equals(schema.get("type"))) {
      schema.put("x-kubernetes-map-type", "atomic");
    }
  }

  /**
   * A server describes a resource's metadata itself, but prunes any other that is not spelt out.
   */
  private void putFields(SchemaCursor struct, boolean inCollection, Map<String, Object> schema) {
    List<String> required = new ArrayList<>();
    Map<String, Object> properties = new LinkedHashMap<>();
    struct
        .fields()
        .forEach(
            (name, field) -> {
              boolean isMetadata = struct.isResource() && name.equals("metadata");
              properties.put(
                  name,
                  isMetadata
                      ? Map.of("type", "object")
                      : ReadableLimits.ofField(struct, name, schema(field, inCollection)));
              if (struct.crdRequires(name)) {
                required.add(name);
              }
            });
    if (!required.isEmpty()) {
      schema.put("required", required);
    }
    if (!properties.isEmpty()) {
      schema.put("properties", properties);
    }
  }

  private static void putText(
      String keyword, Facets facets, Facet facet, Map<String, Object> schema) {
    facets.all(facet).forEach(text -> schema.put(keyword, text));
  }

  private static void putFlag(
      String keyword, Facets facets, Facet facet, Map<String, Object> schema) {
    if (facets.has(facet)) {
      schema.put(keyword, true);
    }
  }
}
