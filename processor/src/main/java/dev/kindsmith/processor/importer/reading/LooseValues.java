package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The facets of a field whose Java type holds more than its schema does. */
final class LooseValues {
  private static final String PRESERVE_UNKNOWN = "x-kubernetes-preserve-unknown-fields";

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
}
