package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.kindsmith.common.schema.ValueKind;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads one value from a Jackson parser, driven by field tables. Not thread-safe. */
final class JsonDecoder {
  private final JsonParser parser;

  /** Scratch space for every open object and array, so that only finished ones are allocated. */
  private @Nullable Object[] stack = new Object[128];

  private int top;
  private int depth;

  JsonDecoder(JsonParser parser) {
    this.parser = parser;
  }

  /** The object at the parser's current token. Data binders may already be inside it. */
  Packed root(Shape shape) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      return struct(shape, false);
    } else if (token == JsonToken.FIELD_NAME || token == JsonToken.END_OBJECT) {
      return struct(shape, true);
    }
    throw new Mismatch("expected an object, but found " + describe(token));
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
      if (advanced || !nextNameIs(field)) {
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
      Object value = fieldValue(field);
      int index = field.index();
      if (index < Packed.MASKED_FIELDS) {
        if ((present & (1L << index)) != 0) {
          throw duplicate(field.wireName());
        }
        present |= 1L << index;
        stack[base + index] = value;
      } else {
        overflow = overflow == null ? new Draft(shape) : overflow;
        if (overflow.get(index) != Slots.ABSENT) {
          throw duplicate(field.wireName());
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
    if (expected != null) {
      return parser.nextFieldName(expected.serializedName);
    }
    parser.nextToken();
    return false;
  }

  private @Nullable Object fieldValue(Field field) throws IOException {
    try {
      return field.accept(value(field.type(), parser.nextToken()));
    } catch (Mismatch mismatch) {
      throw mismatch.in(field);
    } catch (JsonProcessingException malformed) {
      throw Json.mismatch(malformed).in(field);
    }
  }

  private void unknownField(Draft overflow) throws IOException {
    String name = parser.currentName();
    if (!overflow.putUnknown(name, member(null, name))) {
      throw duplicate(name);
    }
  }

  private Packed pack(Shape shape, int base, long present, @Nullable Draft overflow) {
    int count = Long.bitCount(present);
    if (count == 0 && overflow == null) {
      return shape.create(0, Packed.NO_SLOTS);
    }
    @Nullable Object[] slots = new Object[overflow == null ? count : count + 1];
    int next = 0;
    for (long rest = present; rest != 0; rest &= rest - 1) {
      slots[next++] = stack[base + Long.numberOfTrailingZeros(rest)];
    }
    if (overflow == null) {
      return shape.create(present, slots);
    }
    slots[count] = overflow.packedSlots()[0];
    return shape.create(present | Packed.OVERFLOW_BIT, slots);
  }

  /** The stored form of the value at the token; with no type, its plain form. */
  @Nullable Object value(@Nullable Type type, @Nullable JsonToken token) throws IOException {
    if (token == null) {
      throw new Mismatch("the JSON ends too soon");
    } else if (token == JsonToken.VALUE_NULL) {
      return null;
    } else if (type == null) {
      return plain(token);
    }
    ValueKind kind = type.kind();
    if (kind == ValueKind.JSON) {
      return new JsonTree(plain(token));
    }
    switch (token) {
      case VALUE_STRING -> {
        String text = parser.getText();
        return kind == ValueKind.STRING ? text : Scalars.fromText(type, text);
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> {
        return Scalars.fromNumber(type, number(token));
      }
      case VALUE_TRUE, VALUE_FALSE -> {
        if (kind == ValueKind.BOOLEAN) {
          return token == JsonToken.VALUE_TRUE;
        }
      }
      case START_OBJECT -> {
        if (kind == ValueKind.STRUCT || kind == ValueKind.GENERIC_RESOURCE) {
          return struct(type.shape(), false);
        } else if (kind == ValueKind.MAP) {
          return map(type.element());
        }
      }
      case START_ARRAY -> {
        if (kind == ValueKind.LIST) {
          return list(type.element());
        }
      }
      default -> {}
    }
    throw Scalars.wrongType(type, describe(token));
  }

  private Object plain(JsonToken token) throws IOException {
    return switch (token) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> number(token);
      case VALUE_TRUE -> true;
      case VALUE_FALSE -> false;
      case START_OBJECT -> map(null);
      case START_ARRAY -> list(null);
      default -> throw new Mismatch("expected a JSON value, but found " + describe(token));
    };
  }

  private Number number(JsonToken token) throws IOException {
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return Plain.number(parser.getNumberValue());
    }
    try {
      BigDecimal decimal = new BigDecimal(parser.getText());
      if (decimal.signum() == 0) {
        return parser.getDoubleValue();
      }
      // 1.5e1 has scale 0, but it was not written as an integer.
      return Plain.number(decimal.scale() == 0 ? decimal.setScale(1) : decimal);
    } catch (NumberFormatException e) {
      throw new Mismatch("expected a finite number", parser.getText());
    }
  }

  private Object list(@Nullable Type element) throws IOException {
    depth = Limits.deeper(depth);
    int base = top;
    for (int index = 0; ; index++) {
      try {
        JsonToken token = parser.nextToken();
        if (token == JsonToken.END_ARRAY) {
          return FrozenList.wrap(pop(base));
        }
        push(value(element, token));
      } catch (Mismatch mismatch) {
        throw mismatch.in(index);
      } catch (JsonProcessingException malformed) {
        throw Json.mismatch(malformed).in(index);
      }
    }
  }

  private Object map(@Nullable Type element) throws IOException {
    depth = Limits.deeper(depth);
    int base = top;
    Set<String> keys = null;
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      if (keys == null) {
        keys = top - base < 2 * FrozenMap.SCAN_LIMIT ? null : new HashSet<>();
        for (int i = base; i < top; i += 2) {
          if (key.equals(stack[i])) {
            throw duplicate(key);
          } else if (keys != null) {
            keys.add(FrozenMap.keyAt(stack, i));
          }
        }
      }
      if (keys != null && !keys.add(key)) {
        throw duplicate(key);
      }
      push(key);
      push(member(element, key));
    }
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
    int position = reserve(1);
    stack[position] = value;
  }

  private @Nullable Object[] pop(int base) {
    @Nullable Object[] items = top == base ? Packed.NO_SLOTS : Arrays.copyOfRange(stack, base, top);
    top = base;
    depth--;
    return items;
  }

  private static Mismatch duplicate(String key) {
    return new Mismatch("the key appears twice").in(key);
  }

  private static String describe(@Nullable JsonToken token) {
    if (token == null) {
      return "no JSON";
    }
    return switch (token) {
      case START_OBJECT -> "an object";
      case START_ARRAY -> "an array";
      case VALUE_STRING -> "a string";
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> "a number";
      case VALUE_TRUE, VALUE_FALSE -> "a boolean";
      case VALUE_NULL -> "null";
      default -> "a value that JSON does not have";
    };
  }
}
