package dev.kindsmith.internal.store;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.internal.value.Mismatch;
import org.jspecify.annotations.Nullable;

/** One field of a {@link Shape}. */
public final class Field {

  /** For a resource's apiVersion and kind, the only value allowed. */
  public final @Nullable String constant;

  /** The stored form of the field's default, once it has been needed. Threads that race agree. */
  public @Nullable Object storedDefault;

  private final int index;
  private final FieldSchema schema;
  private final Type type;
  private final boolean sensitive;

  Field(int index, FieldSchema schema, Type type, @Nullable String constant) {
    this.index = index;
    this.schema = schema;
    this.type = type;
    this.sensitive = type.has(Facet.SENSITIVE);
    this.constant = constant;
  }

  public int index() {
    return index;
  }

  public String wireName() {
    return schema.wireName();
  }

  public String javaName() {
    return schema.javaName();
  }

  public Type type() {
    return type;
  }

  public boolean isSensitive() {
    return sensitive;
  }

  /** The value to store, after checking it against this field's constant if it has one. */
  public @Nullable Object accept(@Nullable Object value) {
    if (constant == null || value == null) {
      return value;
    }
    if (!constant.equals(value)) {
      throw new Mismatch("expected \"" + constant + "\"", value);
    }
    return constant;
  }

  /** Notes that the mismatch happened inside this field. */
  public Mismatch enclosing(Mismatch mismatch) {
    return (sensitive ? mismatch.hidingValue() : mismatch).in(wireName());
  }
}
