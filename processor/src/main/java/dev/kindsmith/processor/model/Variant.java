package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;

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
