package dev.kindsmith.common.schema;

/** One field: its name in JSON, its accessor's name and its type. */
public record FieldSchema(String wireName, String javaName, ValueType type) {
  /** Whether the field has the facet. */
  public boolean has(Facet facet) {
    return type.has(facet);
  }

  /** A copy with another type. */
  public FieldSchema withType(ValueType replacement) {
    return new FieldSchema(wireName, javaName, replacement);
  }
}
