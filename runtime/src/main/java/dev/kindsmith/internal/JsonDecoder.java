package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.Bytes;
import dev.kindsmith.common.schema.ValueKind;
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
  private final Packing packing = new Packing();
  private @Nullable Pool pool;
  private @Nullable Consumer<Object> itemSink;

  /** Scratch space for every open object and array, so that only finished ones are allocated. */
  private @Nullable Object[] stack = new Object[128];

  private int top;
  private int depth;
  private int strings;

  /** The characters and slots read so far. A value's weight is what this grew by. */
  private long weight;

  /** A hash of what has been read of the current value, by which the pool finds its equal. */
  private int hash;

  JsonDecoder(JsonParser parser, @Nullable Pool pool) {
    this.parser = parser;
    this.shortcuts = parser instanceof ShortcutParser own ? own : null;
    this.pool = pool;
  }

  /** Hands the items of the list at the root to the sink, and leaves them out of the result. */
  void streamItemsTo(Consumer<Object> sink) {
    this.itemSink = sink;
  }

  /** The object at the parser's current token. Data binders may already be inside it. */
  Packed root(Shape shape) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      return struct(shape, false);
    } else if (token == JsonToken.FIELD_NAME || token == JsonToken.END_OBJECT) {
      return struct(shape, true);
    }
    throw new Mismatch("expected an object, but found " + Tokens.describe(token));
  }

  private Packed struct(Shape shape, boolean advanced) throws IOException {
    depth = Limits.deeper(depth);
    int base = reserve(Math.min(shape.fields.length, Packed.MASKED_FIELDS));
    long present = 0;
    Draft overflow = null;
    Field previous = null;
    for (; ; advanced = false) {
      // Objects of one type nearly always list their fields in one order.
      Field field = previous == null ? shape.likelyFirst : previous.likelyNext;
      JsonToken first = null;
      if (shortcuts != null && !advanced) {
        if (shortcuts.takeEnd(/* ofObject= */ true)) {
          break;
        }
        first = field == null ? null : shortcuts.takeField(field);
      }
      if (first == null && (advanced || !nextNameIs(field))) {
        if (parser.currentToken() != JsonToken.FIELD_NAME) {
          break;
        }
        field = shape.field(parser.currentName());
        if (previous == null) {
          shape.likelyFirst = field;
        } else {
          previous.likelyNext = field;
        }
      }
      if (field == null) {
        overflow = overflow == null ? new Draft(shape) : overflow;
        unknownField(overflow);
        continue;
      }
      if (itemSink != null && depth == 1 && field.type().kind() == ValueKind.LIST) {
        // Making a list checks its kind, which should fail before any item is handed out.
        stack[base + field.index()] = null;
        pack(shape, base, present | 1L << field.index(), null);
      }
      Object value = field.isSensitive() ? unsharedValue(field, first) : fieldValue(field, first);
      int index = field.index();
      hash += index;
      if (index < Packed.MASKED_FIELDS) {
        if ((present & (1L << index)) != 0) {
          throw OpenKeys.duplicate(field.wireName());
        }
        present |= 1L << index;
        stack[base + index] = value;
      } else {
        overflow = overflow == null ? new Draft(shape) : overflow;
        if (overflow.get(index) != Slots.ABSENT) {
          throw OpenKeys.duplicate(field.wireName());
        }
        overflow.set(index, value);
      }
      previous = field;
    }
    depth--;
    top = base;
    return pack(shape, base, present, overflow);
  }

  private boolean nextNameIs(@Nullable Field expected) throws IOException {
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
      throw mismatch.in(field);
    } catch (JsonProcessingException malformed) {
      throw Json.mismatch(malformed).in(field);
    }
  }

  /** A sensitive value must not outlive its object in a pool, alone or inside its parents. */
  private @Nullable Object unsharedValue(Field field, @Nullable JsonToken first)
      throws IOException {
    Pool suspended = pool;
    int counted = strings;
    pool = null;
    strings = Integer.MIN_VALUE;
    Object value = fieldValue(field, first);
    pool = suspended;
    strings = counted;
    weight += Pool.MAX_WEIGHT;
    return value;
  }

  private void unknownField(Draft overflow) throws IOException {
    String name = parser.currentName();
    if (!overflow.putUnknown(name, member(null, name))) {
      throw OpenKeys.duplicate(name);
    }
  }

  private Packed pack(Shape shape, int base, long present, @Nullable Draft overflow) {
    int count = Long.bitCount(present);
    if (count == 0 && overflow == null) {
      return shape.create(packing, 0, Packed.NO_SLOTS);
    }
    @Nullable Object[] slots = new Object[overflow == null ? count : count + 1];
    int next = 0;
    for (long rest = present; rest != 0; rest &= rest - 1) {
      slots[next++] = stack[base + Long.numberOfTrailingZeros(rest)];
    }
    if (overflow == null) {
      return shape.create(packing, present, slots);
    }
    slots[count] = overflow.packedSlots()[0];
    return shape.create(packing, present | Packed.OVERFLOW_BIT, slots);
  }

  /** The stored form of the value at the token; with no type, its plain form. */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_STRING && (type == null || type.kind() == ValueKind.STRING)) {
      return text();
    } else if (token == JsonToken.VALUE_NULL) {
      return null;
    } else if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    }
    if (pool != null && pool.sharesComposites && !token.isBoolean()) {
      return shared(type, token, pool);
    }
    hash += token.id();
    return type == null ? plain(token) : typed(type, token);
  }

  private Object shared(@Nullable Type type, JsonToken token, Pool through) throws IOException {
    long weightBefore = weight;
    weight += token == JsonToken.VALUE_NUMBER_FLOAT ? parser.getTextLength() : 1;
    int hashBefore = hash;
    hash =
        token.isNumeric() ? Tokens.number(parser, token).hashCode() : System.identityHashCode(type);
    Object stored = type == null ? plain(token) : typed(type, token);
    int own = hash;
    hash = 31 * hashBefore + own;
    // Whole objects are unique, Bytes are often secret, and two enums may have one text.
    boolean worthIt =
        weight - weightBefore <= Pool.MAX_WEIGHT
            && !(stored instanceof Bytes || stored instanceof EnumValue<?>)
            && !(stored instanceof Packed object && object.linkedShape().constantCount > 0);
    return worthIt ? through.share(stored, own) : stored;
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
      return Scalars.fromText(type, text());
    } else if (token.isNumeric()) {
      return Scalars.fromNumber(type, Tokens.number(parser, token));
    } else if (token.isBoolean() && kind == ValueKind.BOOLEAN) {
      return token == JsonToken.VALUE_TRUE;
    }
    throw Scalars.wrongType(type, Tokens.describe(token));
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
    if (text == null) {
      text = parser.getText();
    }
    if (pool == null) {
      if (++strings == STRINGS_BEFORE_POOLING) {
        pool = new Pool(OWN_POOL_CAPACITY, /* sharesComposites= */ false);
      }
    } else if (pool.sharesComposites) {
      weight += text.length();
      hash = 31 * hash + text.hashCode();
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
    if (pool != null && pool.sharesComposites) {
      weight += utf8.length;
      hash += Pool.checksum(utf8);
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
    for (String key = nextKey(); key != null; key = nextKey()) {
      keys.add(key);
      weight += key.length();
      hash += key.hashCode();
      push(key);
      push(member(element, key));
    }
    keys.close();
    return FrozenMap.wrap(pop(base));
  }

  private @Nullable Object member(@Nullable Type type, String key) throws IOException {
    try {
      return value(type, parser.nextToken());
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
    weight++;
    int position = reserve(1);
    stack[position] = value;
  }

  private @Nullable Object[] pop(int base) {
    @Nullable Object[] items = top == base ? Packed.NO_SLOTS : Arrays.copyOfRange(stack, base, top);
    top = base;
    depth--;
    return items;
  }
}
