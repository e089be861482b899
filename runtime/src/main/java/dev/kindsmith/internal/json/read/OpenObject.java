package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.InitialSlots;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import org.jspecify.annotations.Nullable;

/** The fields of an object that is being read. One serves for all objects at its depth. */
final class OpenObject {
  private final InitialSlots initial = new InitialSlots();
  private @Nullable Object[] values = Slots.NONE;
  private long present;

  /** Unknown fields, and those that the mask has no bit for. */
  private @Nullable Draft overflow;

  void start(Shape shape) {
    if (values.length < shape.fields.length) {
      values = new Object[Math.max(shape.fields.length, 16)];
    }
    present = 0;
    overflow = null;
  }

  void put(Shape shape, FieldPlan field, @Nullable Object value) {
    if (field.bit == 0) {
      putWide(overflow(shape), field, value);
    } else if ((present & field.bit) == 0) {
      present |= field.bit;
      values[field.index] = value;
    } else {
      throw OpenKeys.duplicate(field.field.wireName());
    }
  }

  private static void putWide(Draft wide, FieldPlan field, @Nullable Object value) {
    if (wide.get(field.index) != Slots.ABSENT) {
      throw OpenKeys.duplicate(field.field.wireName());
    }
    wide.set(field.index, value);
  }

  void putUnknown(Shape shape, String name, @Nullable Object value) {
    if (!overflow(shape).putUnknown(name, value)) {
      throw OpenKeys.duplicate(name);
    }
  }

  private Draft overflow(Shape shape) {
    if (overflow == null) {
      overflow = new Draft(shape);
    }
    return overflow;
  }

  Slotted finish(Shape shape) {
    int count = Long.bitCount(present);
    if (count == 0 && overflow == null) {
      return shape.create(initial, 0, Slots.NONE);
    }
    @Nullable Object[] slots = new Object[overflow == null ? count : count + 1];
    int next = 0;
    for (long rest = present; rest != 0; rest &= rest - 1) {
      slots[next++] = values[Long.numberOfTrailingZeros(rest)];
    }
    if (overflow == null) {
      return shape.create(initial, present, slots);
    }
    slots[count] = overflow.packedSlots()[0];
    return shape.create(initial, present | Slots.OVERFLOW_BIT, slots);
  }

  /** The object so far, with a null in a field that is yet to be read. */
  Slotted preview(Shape shape, FieldPlan pending) {
    long before = present;
    put(shape, pending, null);
    Slotted preview = finish(shape);
    present = before;
    return preview;
  }
}
