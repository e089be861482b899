package dev.kindsmith.processor.importer.shape;

import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import java.util.List;
import java.util.Objects;

/**
 * One object schema at one path, before identical ones are shared. Its accessors have no names yet.
 *
 * @param id what a {@link ValueType} calls it until its class is named
 * @param choices what the import's options say about this very path
 */
public record ObjectSchema(String id, SchemaPath path, TypeSchema schema, Choices choices) {
  /** Kinds and definitions have names of their own, so they never share a class. */
  public boolean isNamed() {
    return path.steps().isEmpty();
  }

  public ObjectSchema with(TypeSchema replacement) {
    return new ObjectSchema(id, path, replacement, choices);
  }

  /** The structs that the fields mention: ids of shapes, and of classes outside the import. */
  public List<String> targets() {
    return schema.fields().stream()
        .map(field -> field.type().leaf().target())
        .filter(Objects::nonNull)
        .toList();
  }
}
