package dev.kindsmith.common.schema;

/** The three classes that one type gives. */
public enum Variant {
  OUTPUT,
  ARGS,
  PATCH;

  /** Whether this variant's class has the field. */
  public boolean includes(FieldSchema field) {
    return this != ARGS || !field.has(Facet.READ_ONLY);
  }
}
