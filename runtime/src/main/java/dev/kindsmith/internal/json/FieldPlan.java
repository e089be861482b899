package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.io.SerializedString;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Slots;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** How one field is read and written. */
final class FieldPlan {
  final Field field;
  final int index;
  final SerializedString serializedName;

  /** The field's place in a presence mask, or 0 if it has none. */
  final long bit;

  /** Whether the value is a String, Integer, Long or Boolean that needs nothing but storing. */
  final boolean isSimple;

  /** The field that followed this one last time. Races only cost a hash lookup. */
  @Nullable FieldPlan likelyNext;

  // Racy on purpose: it is immutable, and every thread computes an equal one.
  private @Nullable EncodedName encodedName;

  FieldPlan(Field field) {
    this.field = field;
    this.index = field.index();
    this.serializedName = new SerializedString(field.wireName());
    this.bit = index < Slots.MASKED_FIELDS ? 1L << index : 0;
    this.isSimple =
        bit != 0 && field.constant == null && !field.isSensitive() && field.type().isSimple;
  }

  EncodedName encodedName() throws IOException {
    EncodedName name = encodedName;
    if (name == null) {
      name = new EncodedName(field.wireName());
      encodedName = name;
    }
    return name;
  }
}
