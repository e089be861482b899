package dev.kindsmith.processor.model;

import dev.kindsmith.common.schema.FieldSchema;
import java.util.Map;

/**
 * Where a type and its fields were written.
 *
 * @param fields by accessor name; a field that is not listed is reported on the type
 */
public record Origins(Origin type, Map<String, Origin> fields) {
  /** The place for a message about the field. */
  public Origin of(FieldSchema field) {
    return fields.getOrDefault(field.javaName(), type);
  }
}
