package dev.kindsmith.processor.importer.sharing;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Documents a shared class in words that are true of every place where it is used. */
public final class SharedDescriptions {
  private static final int MOST_PLACES = 4;

  private SharedDescriptions() {}

  /** The first use's schema, with descriptions that fit them all. */
  public static TypeSchema merge(List<ObjectSchema> uses) {
    TypeSchema first = uses.get(0).schema();
    if (uses.size() == 1) {
      return first;
    }
    Facets facets = first.facets();
    if (byText(uses, TypeSchema::facets).size() > 1) {
      facets = facets.with(Facet.DESCRIPTION, "The object at " + places(uses) + ".");
    }
    return new TypeSchema(
        facets, first.fields().stream().map(field -> merge(field, uses)).toList());
  }

  private static FieldSchema merge(FieldSchema field, List<ObjectSchema> uses) {
    Map<String, ObjectSchema> texts = byText(uses, schema -> facetsIn(schema, field));
    texts.remove("");
    List<String> paragraphs =
        texts.values().stream()
            .limit(MOST_PLACES)
            .map(
                use ->
                    (texts.size() == 1 ? "" : "In " + quoted(use) + ": ")
                        + facetsIn(use.schema(), field).get(Facet.DESCRIPTION))
            .toList();
    return paragraphs.isEmpty()
        ? field
        : field.withType(
            field
                .type()
                .with(Facets.NONE.with(Facet.DESCRIPTION, String.join("\n\n", paragraphs))));
  }

  private static Facets facetsIn(TypeSchema schema, FieldSchema field) {
    return Objects.requireNonNull(schema.field(field.wireName())).type().facets();
  }

  /** The first use to give each description. Generators differ in where they break lines. */
  private static Map<String, ObjectSchema> byText(
      List<ObjectSchema> uses, Function<TypeSchema, Facets> place) {
    Map<String, ObjectSchema> first = new LinkedHashMap<>();
    for (ObjectSchema use : uses) {
      String text = String.join("", place.apply(use.schema()).all(Facet.DESCRIPTION));
      first.putIfAbsent(text.replace("\n", "").replace(" ", ""), use);
    }
    return first;
  }

  private static String places(List<ObjectSchema> uses) {
    String listed =
        uses.stream()
            .limit(MOST_PLACES)
            .map(SharedDescriptions::quoted)
            .collect(Collectors.joining(", "));
    return uses.size() > MOST_PLACES
        ? listed + " and " + (uses.size() - MOST_PLACES) + " more"
        : listed;
  }

  private static String quoted(ObjectSchema use) {
    return "`" + use.path().dotted() + "`";
  }
}
