package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.yaml.JsonText;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The facets of a field whose Java type holds more than its schema does. Class names are promised,
 * so in edition 1 these never decide whether two schemas share a class.
 */
final class LooseValues {
  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
  private static final List<Facet> FACETS = List.of(Facet.KEPT_FIELDS, Facet.TYPELESS);

  /** The keywords that no other facet of free-form JSON holds. */
  private static final List<String> KEYWORDS =
      List.of("items", "maxItems", "maxLength", "minItems", "minLength", "properties", "required");

  private LooseValues() {}

  /** Whether a server takes any JSON here. Its {@code properties} apply only if it is an object. */
  static boolean isTypeless(SchemaNode schema) {
    return schema.get("type").text().isEmpty()
        && schema.is(PRESERVE_UNKNOWN)
        && !schema.is("x-kubernetes-embedded-resource");
  }

  static Facets typeless(SchemaNode schema) {
    Map<String, @Nullable Object> said = new LinkedHashMap<>();
    KEYWORDS.stream()
        .filter(schema::has)
        .forEach(keyword -> said.put(keyword, schema.get(keyword).value()));
    return said.isEmpty() ? Facets.NONE : Facets.NONE.with(Facet.TYPELESS, JsonText.write(said));
  }

  /**
   * For an object that gets no class of its own: the keys that survive pruning, if it is pruned.
   */
  static Facets keptFields(SchemaNode schema, Root root) {
    if (root.dialect() != Dialect.CRD || schema.is(PRESERVE_UNKNOWN)) {
      return Facets.NONE;
    }
    List<String> names = schema.properties().keySet().stream().sorted().toList();
    return Facets.NONE.with(Facet.KEPT_FIELDS, names.isEmpty() ? List.of("") : names);
  }

  static ValueType without(ValueType type) {
    return agreed(type, null);
  }

  /** The owner of a shared class, with only those of these facets that another user has too. */
  static ObjectSchema agreed(ObjectSchema owner, ObjectSchema other) {
    if (owner.id().equals(other.id())) {
      return owner;
    }
    Map<String, ValueType> theirs = new HashMap<>();
    other.schema().fields().forEach(field -> theirs.put(field.wireName(), field.type()));
    List<FieldSchema> fields =
        owner.schema().fields().stream()
            .map(field -> field.withType(agreed(field.type(), theirs.get(field.wireName()))))
            .toList();
    return new ObjectSchema(
        owner.id(), owner.path(), new TypeSchema(owner.schema().facets(), fields), owner.choices());
  }

  private static ValueType agreed(ValueType type, @Nullable ValueType other) {
    Facets facets = type.facets();
    for (Facet facet : FACETS) {
      if (other == null || !other.facets().all(facet).equals(facets.all(facet))) {
        facets = facets.without(facet);
      }
    }
    ValueType element =
        type.element() == null
            ? null
            : agreed(type.element(), other == null ? null : other.element());
    return new ValueType(type.kind(), element, type.target(), facets);
  }
}
