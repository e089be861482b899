package dev.kindsmith.internal;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a {@link Packed} object. */
public final class Slots {
  /** What {@link #stored} gives for a field that is not present. */
  public static final Object ABSENT = new Object();

  private Slots() {}

  /** The object's shape. */
  public static Shape shape(Packed object) {
    return object.linkedShape();
  }

  /** The field as it is stored: {@link #ABSENT}, null for an explicit null, or a value. */
  public static @Nullable Object stored(Packed object, int index) {
    if (index >= Packed.MASKED_FIELDS) {
      return overflow(object).field(index);
    }
    long bit = 1L << index;
    long present = object.present;
    return (present & bit) == 0 ? ABSENT : object.slots[Long.bitCount(present & (bit - 1))];
  }

  /** The field as an accessor gives it, or null when it is absent or null. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The table fixes the type.
  public static <T> @Nullable T value(Packed object, int index) {
    Object stored = stored(object, index);
    return stored == ABSENT ? null : (T) Spelled.valueOf(stored);
  }

  /** The field's value, which must be there. */
  @SuppressWarnings("TypeParameterUnusedInFormals") // The table fixes the type.
  public static <T> T required(Packed object, int index) {
    T value = value(object, index);
    if (value == null) {
      Shape shape = object.linkedShape();
      throw new Mismatch(List.of(shape.fields[index].wireName())).toException(shape.name());
    }
    return value;
  }

  /** A nested object, or a blank one when it is absent or null. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The table fixes the type.
  public static <T> T valueOrBlank(Packed object, int index) {
    T value = value(object, index);
    return value != null ? value : (T) object.linkedShape().fields[index].type().shape().blank();
  }

  /** The fields that the table does not list, as plain JSON values. */
  public static Map<String, @Nullable Object> unknown(Packed object) {
    return overflow(object).unknown();
  }

  static Overflow overflow(Packed object) {
    return (object.present & Packed.OVERFLOW_BIT) == 0
        ? Overflow.NONE
        : (Overflow) Objects.requireNonNull(object.slots[object.slots.length - 1]);
  }
}
