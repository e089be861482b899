package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.UTF8JsonGenerator;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** Writes stored values to a Jackson generator, driven by field tables. */
final class JsonEncoder {
  private final JsonGenerator out;

  JsonEncoder(JsonGenerator out) {
    this.out = out;
  }

  /** Writes anything that has a JSON form. A resource always gets its constants here. */
  void root(@Nullable Object value) throws IOException {
    if (value instanceof Packed object) {
      struct(object, true);
    } else {
      any(Plain.freeze(value, 0));
    }
  }

  private void struct(Packed object, boolean topLevel) throws IOException {
    Shape shape = object.linkedShape();
    Field[] fields = shape.fields;
    int skipped = topLevel ? shape.constantCount : 0;
    out.writeStartObject();
    for (int index = 0; index < skipped; index++) {
      field(fields[index], fields[index].constant);
    }
    int position = 0;
    for (long rest = object.present & ~Packed.OVERFLOW_BIT; rest != 0; rest &= rest - 1) {
      int index = Long.numberOfTrailingZeros(rest);
      Object stored = object.slots[position++];
      if (index >= skipped) {
        field(fields[index], stored);
      }
    }
    if (position < object.slots.length) {
      Overflow overflow = Slots.overflow(object);
      for (int i = 0; i < overflow.wide.length; i++) {
        if (overflow.wide[i] != Slots.ABSENT) {
          field(fields[Packed.MASKED_FIELDS + i], overflow.wide[i]);
        }
      }
      entries(overflow.unknown());
    }
    out.writeEndObject();
  }

  private void field(Field field, @Nullable Object stored) throws IOException {
    out.writeFieldName(field.serializedName);
    any(stored);
  }

  private void entries(FrozenMap<?> map) throws IOException {
    for (int i = 0; i < map.stored.length; i += 2) {
      out.writeFieldName(FrozenMap.keyAt(map.stored, i));
      any(map.stored[i + 1]);
    }
  }

  private void compact(CompactJson json) throws IOException {
    // A user's generator may indent, escape more, or not write JSON at all.
    if (out instanceof UTF8JsonGenerator
        && out.getPrettyPrinter() == null
        && out.getCharacterEscapes() == null
        && out.getHighestEscapedChar() == 0) {
      out.writeRawValue(new RawUtf8(json.utf8));
    } else {
      any(json.peek().toPlain());
    }
  }

  private void any(@Nullable Object stored) throws IOException {
    if (stored instanceof String text) {
      out.writeString(text);
    } else if (stored instanceof Packed object) {
      struct(object, false);
    } else if (stored instanceof FrozenMap<?> map) {
      out.writeStartObject();
      entries(map);
      out.writeEndObject();
    } else if (stored instanceof FrozenList<?> list) {
      out.writeStartArray();
      for (Object item : list.stored) {
        any(item);
      }
      out.writeEndArray();
    } else if (stored instanceof Integer number) {
      out.writeNumber(number);
    } else if (stored instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (stored instanceof Time || stored instanceof Quantity) {
      out.writeString(stored.toString());
    } else if (stored instanceof CompactJson json) {
      compact(json);
    } else if (stored instanceof Long number) {
      out.writeNumber(number);
    } else if (stored instanceof Double number) {
      out.writeNumber(number);
    } else if (stored instanceof BigInteger number) {
      out.writeNumber(number);
    } else if (stored instanceof BigDecimal number) {
      out.writeNumber(number);
    } else if (stored == null) {
      out.writeNull();
    } else {
      any(Plain.view(stored));
    }
  }

  /** Bytes that a UTF-8 generator copies as they are. It never asks for the characters. */
  private static final class RawUtf8 extends SerializedString {
    private static final long serialVersionUID = 1L;

    RawUtf8(byte[] utf8) {
      super("");
      _unquotedUTF8Ref = utf8;
    }
  }
}
