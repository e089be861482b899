package dev.kindsmith.internal.json.write;

import dev.kindsmith.JsonValue;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.TypePlan;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Overflow;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Limits;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes stored values through a user's generator, driven by field tables. */
final class JsonEncoder {
  private final JsonOutput out;
  private int depth;

  JsonEncoder(JsonOutput out) {
    this.out = out;
  }

  /** Writes anything that has a JSON form. A resource always gets its constants here. */
  void root(@Nullable Object value) throws IOException {
    if (value instanceof Slotted object) {
      struct(object, true);
    } else {
      any(stored(value));
    }
  }

  /** The stored form of a whole value that is not a generated object. */
  static @Nullable Object stored(@Nullable Object value) {
    return value instanceof JsonValue ? value : Plain.freeze(value, 0);
  }

  private void struct(Slotted object, boolean topLevel) throws IOException {
    Shape shape = Slots.shape(object);
    FieldPlan[] fields = TypePlan.of(shape).fields;
    @Nullable Object[] slots = Slots.packed(object);
    int skipped = topLevel ? shape.constantCount : 0;
    open(true);
    for (int index = 0; index < skipped; index++) {
      field(fields[index], shape.fields[index].constant);
    }
    int position = 0;
    for (long rest = Slots.mask(object) & ~Slots.OVERFLOW_BIT; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      Object stored = slots[position++];
      if (index >= skipped) {
        field(fields[index], stored);
      }
    }
    if (position < slots.length) {
      overflow(Slots.overflow(object), fields);
    }
    close(true);
  }

  private void overflow(Overflow overflow, FieldPlan[] fields) throws IOException {
    for (int i = 0; i < overflow.wide.length; i++) {
      if (overflow.wide[i] != Slots.ABSENT) {
        field(fields[Slots.MASKED_FIELDS + i], overflow.wide[i]);
      }
    }
    entries(overflow.unknown());
  }

  private void field(FieldPlan field, @Nullable Object stored) throws IOException {
    out.name(field);
    // Most fields are text. Writing those here avoids any(), which recurses and so is not inlined.
    if (stored instanceof String text) {
      out.string(text);
    } else {
      any(stored);
    }
  }

  private void entries(FrozenMap<?> map) throws IOException {
    for (int i = 0; i < map.stored.length; i += 2) {
      out.name(FrozenMap.keyAt(map.stored, i));
      any(map.stored[i + 1]);
    }
  }

  private void any(@Nullable Object stored) throws IOException {
    if (stored instanceof String text) {
      out.string(text);
    } else if (stored instanceof Slotted object) {
      struct(object, false);
    } else if (stored == null || stored instanceof Number || stored instanceof Boolean) {
      out.literal(stored);
    } else {
      other(stored);
    }
  }

  private void other(Object stored) throws IOException {
    if (stored instanceof FrozenList<?> list) {
      open(false);
      for (Object item : list.stored) {
        any(item);
      }
      close(false);
    } else if (stored instanceof FrozenMap<?> map) {
      open(true);
      entries(map);
      close(true);
    } else if (stored instanceof Time || stored instanceof Quantity) {
      out.string(stored.toString());
    } else if (!(stored instanceof CompactJson json)) {
      any(Plain.view(stored));
    } else if (!out.tryCopy(json.utf8)) {
      any(json.toPlain());
    }
  }

  private void open(boolean isObject) throws IOException {
    depth = Limits.deeper(depth);
    out.open(isObject);
  }

  private void close(boolean isObject) throws IOException {
    depth--;
    out.close(isObject);
  }
}
