package dev.kindsmith.internal.json.write;

import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.Plain;
import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.LastValues;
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

/**
 * Writes what {@link JsonEncoder} does, straight to bytes. It is a class apart because an
 * application that also uses a mapper would otherwise pay for a virtual call on every token. Each
 * method takes a position in the buffer and gives the next one.
 */
final class ByteEncoder {
  private final TokenBuffer out;
  private int depth;
  private @Nullable LastValues last;

  /** An object often has one time in many places, such as in each of its conditions. */
  private @Nullable Time lastTime;

  private String lastTimeText = "";

  ByteEncoder(TokenBuffer out) {
    this.out = out;
  }

  /** Writes anything that has a JSON form. A resource always gets its constants here. */
  int root(Object value) throws IOException {
    return value instanceof Slotted object
        ? struct(0, object, Slots.shape(object).constantCount)
        : any(0, JsonEncoder.stored(value));
  }

  private int struct(int position, Slotted object, int constants) throws IOException {
    Shape shape = Slots.shape(object);
    FieldPlan[] fields = TypePlan.of(shape).fields;
    @Nullable Object[] slots = Slots.packed(object);
    depth = Limits.deeper(depth);
    long present = Slots.mask(object);
    long constantBits = (1L << constants) - 1;
    int slot = 0;
    int end = position;
    char separator = '{';
    for (long rest = (present | constantBits) & ~Slots.OVERFLOW_BIT; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      Object stored;
      if (index < constants) {
        stored = shape.fields[index].constant;
        slot += (int) (present >>> index & 1);
      } else {
        stored = slots[slot++];
      }
      FieldPlan field = fields[index];
      end = out.name(end, separator, field.encodedName());
      LastValues known = last;
      if (known != null && known.isLast(field, stored, depth)) {
        int start = end;
        end = out.repeat(start, known.startOf(field), known.lengthOf(field));
        known.repeatedAt(field, start);
      } else {
        int start = end;
        // Writing text here avoids any(), which recurses and so is not inlined.
        end = stored instanceof String text ? out.string(start, text) : any(start, stored);
        remember(field, stored, start, end);
      }
      separator = ',';
    }
    return slot < slots.length
        ? overflow(end, separator, Slots.overflow(object), fields)
        : closeObject(end, separator);
  }

  private void remember(FieldPlan field, @Nullable Object stored, int start, int end) {
    if (last != null) {
      last.put(field, stored, start, end);
    } else if (start > LastValues.SHORTEST_TEXT && out.keepsAllText()) {
      last = new LastValues();
    }
  }

  private int overflow(int position, char first, Overflow overflow, FieldPlan[] fields)
      throws IOException {
    int end = position;
    char separator = first;
    for (int i = 0; i < overflow.wide.length; i++) {
      if (overflow.wide[i] != Slots.ABSENT) {
        end = out.name(end, separator, fields[Slots.MASKED_FIELDS + i].encodedName());
        end = any(end, overflow.wide[i]);
        separator = ',';
      }
    }
    return lastEntries(end, separator, overflow.unknown());
  }

  /** Writes the entries, and closes the object that they are in. */
  private int lastEntries(int position, char first, FrozenMap<?> map) throws IOException {
    int end = position;
    char separator = first;
    for (int i = 0; i < map.stored.length; i += 2) {
      end = out.string(out.symbol(end, separator), FrozenMap.keyAt(map.stored, i));
      end = any(out.symbol(end, ':'), map.stored[i + 1]);
      separator = ',';
    }
    return closeObject(end, separator);
  }

  /**
   * The opening brace serves as the first member's separator, so an empty object still lacks it.
   */
  private int closeObject(int position, char separator) throws IOException {
    depth--;
    return out.symbol(separator == ',' ? position : out.symbol(position, '{'), '}');
  }

  private int list(int position, FrozenList<?> list) throws IOException {
    depth = Limits.deeper(depth);
    int end = out.symbol(position, '[');
    for (int i = 0; i < list.stored.length; i++) {
      end = any(i == 0 ? end : out.symbol(end, ','), list.stored[i]);
    }
    depth--;
    return out.symbol(end, ']');
  }

  private int any(int position, @Nullable Object stored) throws IOException {
    if (stored instanceof Slotted object) {
      return struct(position, object, 0);
    } else if (stored instanceof FrozenList<?> list) {
      return list(position, list);
    } else if (stored instanceof String text) {
      return out.string(position, text);
    } else if (stored == null || stored instanceof Number || stored instanceof Boolean) {
      return out.literal(position, stored);
    }
    return other(position, stored);
  }

  private int other(int position, Object stored) throws IOException {
    if (stored instanceof FrozenMap<?> map) {
      depth = Limits.deeper(depth);
      return lastEntries(position, '{', map);
    } else if (stored instanceof Time time) {
      return out.string(position, textOf(time));
    } else if (stored instanceof Quantity) {
      return out.string(position, stored.toString());
    } else if (stored instanceof CompactJson json) {
      return out.copy(position, json.utf8);
    }
    return any(position, Plain.view(stored));
  }

  @SuppressWarnings("ReferenceEquality") // Equal times may be spelt differently.
  private String textOf(Time time) {
    if (time != lastTime) {
      lastTime = time;
      lastTimeText = time.toString();
    }
    return lastTimeText;
  }
}
