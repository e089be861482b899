package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.schema.ValueType;
import java.util.List;
import java.util.Locale;

/** What every top-level kind has, whether declared or imported. */
public final class ResourceBasics {
  /** The fields that a resource starts with. Its model must list {@link TypeNames#OBJECT_META}. */
  public static final List<FieldSchema> LEADING_FIELDS =
      List.of(
          field("apiVersion", ValueType.of(ValueKind.STRING), "The API group and version."),
          field("kind", ValueType.of(ValueKind.STRING), "The name of the kind."),
          field(
              "metadata",
              ValueType.struct(TypeNames.OBJECT_META.id()),
              "The name, labels and other data that every object has."));

  private ResourceBasics() {}

  /** The facets that make a type a resource. */
  public static Facets facets(
      String group, String version, String kind, String plural, boolean namespaced) {
    Facets facets =
        Facets.NONE
            .with(Facet.GROUP, group)
            .with(Facet.VERSION, version)
            .with(Facet.KIND, kind)
            .with(Facet.PLURAL, plural);
    return namespaced ? facets : facets.with(Facet.CLUSTER_SCOPED);
  }

  /** The usual name in URLs for a kind. */
  public static String pluralOf(String kind) {
    String name = kind.toLowerCase(Locale.ROOT);
    if (name.matches(".*(s|x|z|ch|sh)")) {
      return name + "es";
    }
    return name.matches(".*[^aeiou]y") ? name.substring(0, name.length() - 1) + "ies" : name + "s";
  }

  private static FieldSchema field(String name, ValueType type, String description) {
    return new FieldSchema(name, name, type.with(Facets.NONE.with(Facet.DESCRIPTION, description)));
  }
}
