package dev.kindsmith.internal.store;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.Spelled;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the fields of a {@link Slotted} object. */
public final class Slots {
  /** What {@link #stored} gives for a field that is not present. */
  public static final Object ABSENT = new Object();

  /** How many fields the presence mask has a bit for. */
  public static final int MASKED_FIELDS = 63;

  /** The mask's bit for the last slot, which holds an {@link Overflow}. */
  public static final long OVERFLOW_BIT = 1L << MASKED_FIELDS;

  /** The slots of an empty object or collection. */
  public static final @Nullable Object[] NONE = {};

  private Slots() {}

  /** Which fields are present, as {@link Slotted} describes. */
  public static long mask(Slotted object) {
    return object.present;
  }

  /** The values of the fields that are present, in order. Do not modify. */
  public static @Nullable Object[] packed(Slotted object) {
    return object.slots;
  }

  /** The object's shape. */
  public static Shape shape(Slotted object) {
    return object.linkedShape();
  }

  /** The field as it is stored: {@link #ABSENT}, null for an explicit null, or a value. */
  public static @Nullable Object stored(Slotted object, int index) {
    if (index >= MASKED_FIELDS) {
      return overflow(object).field(index);
    }
    long bit = 1L << index;
    long present = object.present;
    return (present & bit) == 0 ? ABSENT : object.slots[Long.bitCount(present & (bit - 1))];
  }

  /** The field as an accessor gives it, or null when it is absent or null. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The table fixes the type.
  public static <T> @Nullable T value(Slotted object, int index) {
    Object stored = stored(object, index);
    return stored == ABSENT ? null : (T) Spelled.valueOf(stored);
  }

  /** The field's value, which must be there unless a server would fill it in. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The table fixes the type.
  public static <T> T required(Slotted object, int index) {
    T value = value(object, index);
    if (value == null) {
      Shape shape = object.linkedShape();
      if (shape.cursor().declaredChild(shape.fields[index].wireName()).facts().filledValue()
          instanceof String filled) {
        return (T) filled;
      }
      throw new Mismatch(List.of(ValuePath.TOP.then(shape.fields[index].wireName())))
          .toException(shape.name());
    }
    return value;
  }

  /**
   * As {@link #value}, but to a server the empty text in a built-in enum means that it is unset.
   */
  @SuppressWarnings("TypeParameterUnusedInFormals") // The table fixes the type.
  public static <T> @Nullable T optional(Slotted object, int index) {
    T value = value(object, index);
    if (value instanceof String text && text.isEmpty()) {
      Shape shape = object.linkedShape();
      List<String> allowed = shape.schema().fields().get(index).type().facets().all(Facet.ENUM);
      return allowed.isEmpty() || allowed.contains("") || !shape.serving().builtIn() ? value : null;
    }
    return value;
  }

  /** A nested object, or a blank one when it is absent or null. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The table fixes the type.
  public static <T> T valueOrBlank(Slotted object, int index) {
    T value = value(object, index);
    return value != null ? value : (T) object.linkedShape().fields[index].type().shape().blank();
  }

  /** The fields that the table does not list, as plain JSON values. */
  public static Map<String, @Nullable Object> unknown(Slotted object) {
    return overflow(object).unknown();
  }

  public static Overflow overflow(Slotted object) {
    return (object.present & OVERFLOW_BIT) == 0
        ? Overflow.NONE
        : (Overflow) Objects.requireNonNull(object.slots[object.slots.length - 1]);
  }
}
