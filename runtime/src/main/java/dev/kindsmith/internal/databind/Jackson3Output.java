package dev.kindsmith.internal.databind;

import dev.kindsmith.internal.json.JsonName;
import dev.kindsmith.internal.json.write.JsonOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.UTF8JsonGenerator;

/** Writes through a Jackson 3 generator, whose settings and format then apply. */
final class Jackson3Output extends JsonOutput {
  private final JsonGenerator out;

  Jackson3Output(JsonGenerator out) {
    this.out = out;
  }

  /** Threads that race may each make one, and any of them will do. */
  static SerializedString nameOf(JsonName field) {
    if (field.foreignName instanceof SerializedString known) {
      return known;
    }
    SerializedString name = new SerializedString(field.wireName());
    field.foreignName = name;
    return name;
  }

  @Override
  protected void open(boolean isObject) {
    if (isObject) {
      out.writeStartObject();
    } else {
      out.writeStartArray();
    }
  }

  @Override
  protected void close(boolean isObject) {
    if (isObject) {
      out.writeEndObject();
    } else {
      out.writeEndArray();
    }
  }

  @Override
  protected void name(JsonName field) {
    out.writeName(nameOf(field));
  }

  @Override
  protected void name(String name) {
    out.writeName(name);
  }

  @Override
  protected void string(String text) {
    out.writeString(text);
  }

  @Override
  protected void literal(@Nullable Object value) {
    if (value instanceof Integer number) {
      out.writeNumber(number);
    } else if (value instanceof Boolean flag) {
      out.writeBoolean(flag);
    } else if (value instanceof Long number) {
      out.writeNumber(number);
    } else if (value instanceof Double number) {
      out.writeNumber(number);
    } else if (value instanceof BigInteger number) {
      out.writeNumber(number);
    } else if (value instanceof BigDecimal number) {
      out.writeNumber(number);
    } else {
      out.writeNull();
    }
  }

  @Override
  protected boolean tryCopy(byte[] json) {
    boolean writesCompactUtf8 =
        out instanceof UTF8JsonGenerator
            && out.getPrettyPrinter() == null
            && out.getCharacterEscapes() == null
            && out.getHighestNonEscapedChar() == 0;
    if (writesCompactUtf8) {
      out.writeRawValue(new String(json, StandardCharsets.UTF_8));
    }
    return writesCompactUtf8;
  }
}
