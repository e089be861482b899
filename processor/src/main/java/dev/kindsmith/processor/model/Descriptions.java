package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;

/** Takes a schema's descriptions out for the model annotation, and puts them back. */
public final class Descriptions {
  /** The most characters that are sure to fit a class file's constant. */
  public static final int CONSTANT_LENGTH = 20_000;

  private Descriptions() {}

  /** The type's description, then one for each level of each field; nothing if all are empty. */
  public static List<String> of(TypeSchema schema) {
    List<String> texts = new ArrayList<>(List.of(text(schema.facets())));
    for (FieldSchema field : schema.fields()) {
      for (ValueType type = field.type(); type != null; type = type.element()) {
        texts.add(text(type.facets()));
      }
    }
    return texts.stream().allMatch(String::isEmpty) ? List.of() : texts;
  }

  /** The schema with descriptions that {@link #of} gave. */
  public static TypeSchema restore(TypeSchema schema, List<String> texts) {
    Iterator<String> next = texts.iterator();
    Facets facets = schema.facets().with(facet(next));
    List<FieldSchema> fields = new ArrayList<>();
    for (FieldSchema field : schema.fields()) {
      fields.add(field.withType(restore(field.type(), next)));
    }
    return new TypeSchema(facets, fields);
  }

  private static ValueType restore(ValueType type, Iterator<String> next) {
    Facets facets = type.facets().with(facet(next));
    ValueType element = type.element() == null ? null : restore(type.element(), next);
    return new ValueType(type.kind(), element, type.target(), facets);
  }

  private static Facets facet(Iterator<String> next) {
    String text = next.hasNext() ? next.next() : "";
    return text.isEmpty() ? Facets.NONE : Facets.NONE.with(Facet.DESCRIPTION, text);
  }

  private static String text(Facets facets) {
    String text = Objects.requireNonNullElse(facets.get(Facet.DESCRIPTION), "");
    return text.substring(0, Math.min(text.length(), CONSTANT_LENGTH));
  }
}
