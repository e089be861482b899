package dev.kindsmith.internal.json;

import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Type;
import org.jspecify.annotations.Nullable;

/** How one field is read and written. */
public final class FieldPlan extends JsonName {
  public final Field field;
  public final int index;
  public final Type type;
  public final boolean isSensitive;
  public final boolean isAnnotations;

  /** The field's place in a presence mask, or 0 if it has none. */
  public final long bit;

  /** Whether the value needs nothing but reading: it is no constant, and cannot be a secret. */
  public final boolean isOrdinary;

  public final boolean isOrdinaryString;

  /** The field that followed this one last time. Races only cost a lookup. */
  @Nullable FieldPlan likelyNext;

  FieldPlan(Field field) {
    super(field.wireName());
    this.field = field;
    this.index = field.index();
    this.type = field.type();
    this.isSensitive = field.isSensitive();
    this.isAnnotations = Secrecy.isAnnotations(field);
    this.bit = index < Slots.MASKED_FIELDS ? 1L << index : 0;
    this.isOrdinary = field.constant == null && !isSensitive && !isAnnotations;
    this.isOrdinaryString = isOrdinary && type.isPlainString;
  }
}
