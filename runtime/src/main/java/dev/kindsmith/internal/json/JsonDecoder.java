package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.InitialSlots;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads one value from a Jackson parser, driven by field tables. Not thread-safe. */
final class JsonDecoder {
  /** A document with this many strings repeats enough of them to pay for a pool of its own. */
  private static final int STRINGS_BEFORE_POOLING = 512;

  private static final int OWN_POOL_CAPACITY = 2048;

  private final JsonParser parser;
  private final @Nullable ShortcutParser shortcuts;
  private final OpenKeys keys = new OpenKeys();
  private final InitialSlots initial = new InitialSlots();
  private @Nullable Pool pool;
  private @Nullable Sharer sharer;
  private @Nullable Consumer<Object> itemSink;

  /** Scratch space for every open object and array, so that only finished ones are allocated. */
  private @Nullable Object[] stack = new Object[64];

  private int top;
  private int depth;
  private int strings;

  /** With a pool, objects, lists and maps are shared through it, as well as strings. */
  JsonDecoder(JsonParser parser, @Nullable Pool pool) {
    this.parser = parser;
    this.shortcuts = parser instanceof ShortcutParser own ? own : null;
    this.pool = pool;
    this.sharer = pool == null ? null : new Sharer(pool);
  }

  /** Hands the items of the list at the root to the sink, and leaves them out of the result. */
  void streamItemsTo(Consumer<Object> sink) {
    this.itemSink = sink;
  }

  /** The object at the parser's current token. Data binders may already be inside it. */
  Slotted root(Shape shape) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      return struct(shape, false);
    } else if (token == JsonToken.FIELD_NAME || token == JsonToken.END_OBJECT) {
      return struct(shape, true);
    }
    throw new Mismatch("expected an object, but found " + Tokens.describe(token));
  }

  private Slotted struct(Shape shape, boolean advanced) throws IOException {
    depth = Limits.deeper(depth);
    int base = reserve(Math.min(shape.fields.length, Slots.MASKED_FIELDS));
    long present = 0;
    Draft overflow = null;
    TypePlan plan = TypePlan.of(shape);
    FieldPlan previous = null;
    for (; ; advanced = false) {
      // Objects of one type nearly always list their fields in one order.
      FieldPlan field = previous == null ? plan.likelyFirst : previous.likelyNext;
      JsonToken first = null;
      if (shortcuts != null && !advanced) {
        if (shortcuts.takeEnd(/* ofObject= */ true)) {
          break;
        }
        if (field != null && field.isSimple && (present & field.bit) == 0) {
          Object value = shortcuts.takeSimpleField(field, pool);
          if (value != null) {
            present |= field.bit;
            stack[base + field.index] = value instanceof String text ? noted(text) : shared(value);
            previous = field;
            continue;
          }
        } else if (field != null) {
          first = shortcuts.takeField(field);
        }
      }
      if (first == null && (advanced || !nextNameIs(field))) {
        if (parser.currentToken() != JsonToken.FIELD_NAME) {
          break;
        }
        field = plan.field(parser.currentName());
        if (previous == null) {
          plan.likelyFirst = field;
        } else {
          previous.likelyNext = field;
        }
      }
      if (field == null) {
        overflow = overflow == null ? new Draft(shape) : overflow;
        unknownField(overflow);
        continue;
      }
      if (itemSink != null && depth == 1 && field.field.type().kind() == ValueKind.LIST) {
        // Making a list checks its kind, which should fail before any item is handed out.
        stack[base + field.index] = null;
        pack(shape, base, present | field.bit, null);
      }
      Object value =
          field.field.isSensitive()
              ? unsharedValue(field.field, first)
              : fieldValue(field.field, first);
      if (field.bit == 0) {
        overflow = overflow == null ? new Draft(shape) : overflow;
        wideField(overflow, field.field, value);
      } else if ((present & field.bit) != 0) {
        throw OpenKeys.duplicate(field.field.wireName());
      } else {
        present |= field.bit;
        stack[base + field.index] = value;
      }
      previous = field;
    }
    depth--;
    top = base;
    return pack(shape, base, present, overflow);
  }

  private boolean nextNameIs(@Nullable FieldPlan expected) throws IOException {
    try {
      if (expected != null) {
        return parser.nextFieldName(expected.serializedName);
      }
      parser.nextToken();
      return false;
    } catch (JsonProcessingException malformed) {
      // Jackson reads a number or a literal together with the name before it.
      Mismatch mismatch = Json.mismatch(malformed);
      throw parser.hasToken(JsonToken.FIELD_NAME) ? mismatch.in(parser.currentName()) : mismatch;
    }
  }

  /** The next key of a map, or null at its end. */
  private @Nullable String nextKey() throws IOException {
    nextNameIs(null);
    return parser.hasToken(JsonToken.FIELD_NAME) ? parser.currentName() : null;
  }

  /** The value's first token is null if it is yet to be read. */
  private @Nullable Object fieldValue(Field field, @Nullable JsonToken first) throws IOException {
    try {
      return field.accept(value(field.type(), first != null ? first : parser.nextToken()));
    } catch (Mismatch mismatch) {
      throw field.enclosing(mismatch);
    } catch (JsonProcessingException malformed) {
      throw field.enclosing(Json.mismatch(malformed));
    }
  }

  /** A sensitive value must not outlive its object in a pool, alone or inside its parents. */
  private @Nullable Object unsharedValue(Field field, @Nullable JsonToken first)
      throws IOException {
    Pool suspended = pool;
    Sharer suspendedSharer = sharer;
    int counted = strings;
    pool = null;
    sharer = null;
    strings = Integer.MIN_VALUE;
    Object value = fieldValue(field, first);
    pool = suspended;
    strings = counted;
    sharer = suspendedSharer;
    if (sharer != null) {
      sharer.exclude();
    }
    return value;
  }

  private static void wideField(Draft overflow, Field field, @Nullable Object value) {
    if (overflow.get(field.index()) != Slots.ABSENT) {
      throw OpenKeys.duplicate(field.wireName());
    }
    overflow.set(field.index(), value);
  }

  private void unknownField(Draft overflow) throws IOException {
    String name = parser.currentName();
    if (!overflow.putUnknown(name, member(null, name, null))) {
      throw OpenKeys.duplicate(name);
    }
  }

  private Slotted pack(Shape shape, int base, long present, @Nullable Draft overflow) {
    int count = Long.bitCount(present);
    if (count == 0 && overflow == null) {
      return shape.create(initial, 0, Slots.NONE);
    }
    @Nullable Object[] slots = new Object[overflow == null ? count : count + 1];
    int next = 0;
    for (long rest = present; rest != 0; rest &= rest - 1) {
      slots[next++] = stack[base + Long.numberOfTrailingZeros(rest)];
    }
    if (overflow == null) {
      return shape.create(initial, present, slots);
    }
    slots[count] = overflow.packedSlots()[0];
    return shape.create(initial, present | Slots.OVERFLOW_BIT, slots);
  }

  /** The stored form of the value at the token; with no type, its plain form. */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_STRING && (type == null || type.kind() == ValueKind.STRING)) {
      return text();
    } else if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    } else if (token == JsonToken.VALUE_NULL) {
      return shared(null);
    }
    Sharer through = sharer;
    if (through == null || token.isBoolean() || (type != null && type.isSimple)) {
      return shared(type == null ? plain(token) : typed(type, token));
    }
    long enclosing = through.open();
    if (token.isNumeric()) {
      through.note(parser.getText());
    }
    return through.close(enclosing, type == null ? plain(token) : typed(type, token));
  }

  private @Nullable Object shared(@Nullable Object literal) {
    return sharer == null ? literal : sharer.literal(literal);
  }

  private Object typed(Type type, JsonToken token) throws IOException {
    ValueKind kind = type.kind();
    if (token == JsonToken.START_OBJECT) {
      if (kind == ValueKind.STRUCT || kind == ValueKind.GENERIC_RESOURCE) {
        return struct(type.shape(), false);
      } else if (kind == ValueKind.MAP) {
        return map(type.element());
      }
    } else if (token == JsonToken.START_ARRAY && kind == ValueKind.LIST) {
      return list(type.element(), depth == 1 ? itemSink : null);
    }
    if (kind == ValueKind.JSON) {
      return token.isStructStart() ? compact(token) : new JsonTree(plain(token));
    } else if (token == JsonToken.VALUE_STRING) {
      return StoredScalars.fromText(type, text());
    } else if (token.isNumeric()) {
      return StoredScalars.fromNumber(type, Tokens.number(parser, token));
    } else if (token.isBoolean() && kind == ValueKind.BOOLEAN) {
      return token == JsonToken.VALUE_TRUE;
    }
    throw StoredScalars.wrongType(type, Tokens.describe(token));
  }

  private Object plain(JsonToken token) throws IOException {
    return switch (token) {
      case VALUE_STRING -> text();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> Tokens.number(parser, token);
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      case START_OBJECT -> map(null);
      case START_ARRAY -> list(null, null);
      default -> throw new Mismatch("expected a JSON value, but found " + Tokens.describe(token));
    };
  }

  private String text() throws IOException {
    String text = shortcuts == null ? null : shortcuts.takeAsciiString(pool);
    return noted(text != null ? text : parser.getText());
  }

  private String noted(String text) {
    if (sharer != null) {
      sharer.note(text);
    } else if (pool == null && ++strings == STRINGS_BEFORE_POOLING) {
      pool = new Pool(OWN_POOL_CAPACITY);
    }
    return text;
  }

  private CompactJson compact(JsonToken token) throws IOException {
    byte[] utf8 = null;
    if (shortcuts != null
        && token == JsonToken.START_OBJECT
        && depth + ByteScanner.FIELD_SET_DEPTH < Limits.DEPTH) {
      utf8 = shortcuts.takeFieldSet();
    }
    if (utf8 == null) {
      utf8 = JsonCapture.capture(parser, keys, depth);
    }
    if (sharer != null) {
      sharer.note(utf8);
    }
    return new CompactJson(utf8);
  }

  private Object list(@Nullable Type element, @Nullable Consumer<Object> sink) throws IOException {
    depth = Limits.deeper(depth);
    int base = top;
    for (int index = 0; ; index++) {
      Object item;
      try {
        JsonToken token = nextItem();
        if (token == JsonToken.END_ARRAY) {
          return FrozenList.wrap(pop(base));
        }
        item = value(element, token);
      } catch (Mismatch mismatch) {
        throw mismatch.in(index);
      } catch (JsonProcessingException malformed) {
        throw Json.mismatch(malformed).in(index);
      }
      if (sink == null) {
        push(item);
      } else if (item != null) {
        sink.accept(item);
      }
    }
  }

  private @Nullable JsonToken nextItem() throws IOException {
    if (shortcuts == null) {
      return parser.nextToken();
    } else if (shortcuts.takeEnd(/* ofObject= */ false)) {
      return JsonToken.END_ARRAY;
    }
    JsonToken first = shortcuts.takeItem();
    return first != null ? first : parser.nextToken();
  }

  private Object map(@Nullable Type element) throws IOException {
    depth = Limits.deeper(depth);
    int base = top;
    keys.open();
    while (shortcuts == null || !shortcuts.takeEnd(/* ofObject= */ true)) {
      String key = shortcuts == null ? null : shortcuts.takeKeyOfString();
      JsonToken first = key == null ? null : JsonToken.VALUE_STRING;
      if (key == null && (key = nextKey()) == null) {
        break;
      }
      keys.add(key);
      if (sharer != null) {
        sharer.note(key);
      }
      push(key);
      push(member(element, key, first));
    }
    keys.close();
    return FrozenMap.wrap(pop(base));
  }

  private @Nullable Object member(@Nullable Type type, String key, @Nullable JsonToken first)
      throws IOException {
    try {
      return value(type, first != null ? first : parser.nextToken());
    } catch (Mismatch mismatch) {
      throw mismatch.in(key);
    } catch (JsonProcessingException malformed) {
      throw Json.mismatch(malformed).in(key);
    }
  }

  private int reserve(int count) {
    int base = top;
    top += count;
    if (top > stack.length) {
      stack = Arrays.copyOf(stack, top * 2);
    }
    return base;
  }

  private void push(@Nullable Object value) {
    int position = reserve(1);
    stack[position] = value;
  }

  private @Nullable Object[] pop(int base) {
    @Nullable Object[] items = top == base ? Slots.NONE : Arrays.copyOfRange(stack, base, top);
    top = base;
    depth--;
    return items;
  }
}
