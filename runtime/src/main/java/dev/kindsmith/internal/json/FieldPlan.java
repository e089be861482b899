package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Slots;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How one field is read and written. */
public final class FieldPlan {
  final Field field;
  final int index;
  final ValueKind kind;
  final boolean isSensitive;
  final boolean isAnnotations;

  /** The field's place in a presence mask, or 0 if it has none. */
  final long bit;

  /** Whether the value is a String, Integer, Long or Boolean that needs nothing but storing. */
  final boolean isSimple;

  /** The field that followed this one last time. Races only cost a lookup. */
  @Nullable FieldPlan likelyNext;

  /** The name as the Jackson 3 module keeps it, if that has met this field. */
  public @Nullable Object foreignName;

  // Racy on purpose: both are immutable in effect, and every thread computes an equal one.
  private @Nullable EncodedName encodedName;
  private @Nullable SerializedString serializedName;

  FieldPlan(Field field) {
    this.field = field;
    this.index = field.index();
    this.kind = field.type().kind();
    this.isSensitive = field.isSensitive();
    this.isAnnotations = Secrecy.isAnnotations(field);
    this.bit = index < Slots.MASKED_FIELDS ? 1L << index : 0;
    this.isSimple = field.constant == null && !isSensitive && field.type().isSimple;
  }

  /** The name in JSON. */
  public String wireName() {
    return field.wireName();
  }

  EncodedName encodedName() throws IOException {
    EncodedName name = encodedName;
    if (name == null) {
      name = new EncodedName(wireName());
      encodedName = name;
    }
    return name;
  }

  SerializedString serializedName() {
    SerializedString name = serializedName;
    if (name == null) {
      name = new SerializedString(wireName());
      serializedName = name;
    }
    return name;
  }
}
