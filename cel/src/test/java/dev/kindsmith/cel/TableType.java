package dev.kindsmith.cel;

import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.TableFormat;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;

/** A type straight from the text of a field table, since this module comes before the processor. */
final class TableType extends ObjectType {
  private final TypeSchema schema;

  TableType(String table) {
    this.schema = TableFormat.read(table);
  }

  @Override
  public TypeSchema schema() {
    return schema;
  }

  @Override
  public String name() {
    return "Sample";
  }

  @Override
  public String className() {
    return "p.Sample";
  }

  @Override
  public ObjectType resolve(ValueType type) {
    return null;
  }
}
