package dev.kindsmith.internal;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** One field of a {@link Shape}. */
public final class Field {
  final SerializedString serializedName;

  /** For a resource's apiVersion and kind, the only value allowed. */
  final @Nullable String constant;

  /** The field's place in a presence mask, or 0 if it has none. */
  final long bit;

  /** Whether a value of a simple type needs nothing but storing under its bit. */
  final boolean isSimple;

  /** The field that followed this one last time. Races only cost a hash lookup. */
  @Nullable Field likelyNext;

  // Racy on purpose: it is immutable, and every thread computes an equal one.
  private @Nullable EncodedName encodedName;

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
    this.bit = index < Packed.MASKED_FIELDS ? 1L << index : 0;
    this.isSimple = bit != 0 && constant == null && !sensitive && type.isSimple;
    this.serializedName = new SerializedString(schema.wireName());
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

  EncodedName encodedName() throws IOException {
    EncodedName name = encodedName;
    if (name == null) {
      name = new EncodedName(wireName());
      encodedName = name;
    }
    return name;
  }

  /** The value to store, after checking it against this field's constant if it has one. */
  @Nullable Object accept(@Nullable Object value) {
    if (constant == null || value == null) {
      return value;
    }
    if (!constant.equals(value)) {
      throw new Mismatch("expected \"" + constant + "\"", value);
    }
    return constant;
  }
}
