package dev.kindsmith.internal.json;

import dev.kindsmith.common.schema.ValueKind;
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

  /** Tells fields apart in a table, even those of different types. */
  public final int hash;

  /** The field's place in a presence mask, or 0 if it has none. */
  public final long bit;

  /** Whether the value needs nothing but reading: it is no constant, and cannot be a secret. */
  public final boolean isOrdinary;

  public final boolean isOrdinaryString;
  public final boolean isOrdinaryInteger;

  /** Whether the value is ordinary, and is an object of a generated class or a list of them. */
  public final boolean holdsStructs;

  /** Linked on first use. Threads that race agree. */
  private @Nullable TypePlan structPlan;

  /** The field that followed this one last time. Races only cost a lookup. */
  @Nullable FieldPlan likelyNext;

  FieldPlan(Field field, int typeHash) {
    super(field.wireName());
    this.field = field;
    this.hash = typeHash + field.index();
    this.index = field.index();
    this.type = field.type();
    this.isSensitive = field.isSensitive();
    this.isAnnotations = Secrecy.isAnnotations(field);
    this.bit = index < Slots.MASKED_FIELDS ? 1L << index : 0;
    this.isOrdinary = field.constant == null && !isSensitive && !isAnnotations;
    this.isOrdinaryString = isOrdinary && type.isPlainString;
    this.isOrdinaryInteger =
        isOrdinary && (type.kind() == ValueKind.INT || type.kind() == ValueKind.LONG);
    this.holdsStructs = isOrdinary && itemOrSelf().kind() == ValueKind.STRUCT;
  }

  /** The plan of the objects that the field holds. */
  public TypePlan structPlan() {
    TypePlan plan = structPlan;
    if (plan == null) {
      plan = TypePlan.of(itemOrSelf().shape());
      structPlan = plan;
    }
    return plan;
  }

  private Type itemOrSelf() {
    return type.kind() == ValueKind.LIST ? type.element() : type;
  }
}
