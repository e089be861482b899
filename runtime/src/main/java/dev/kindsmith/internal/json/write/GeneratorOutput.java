package dev.kindsmith.internal.json.write;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.UTF8JsonGenerator;
import dev.kindsmith.internal.json.JsonName;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Writes through a user's generator, whose settings and format then apply. */
final class GeneratorOutput extends JsonOutput {
  private final JsonGenerator out;

  GeneratorOutput(JsonGenerator out) {
    this.out = out;
  }

  @Override
  protected void open(boolean isObject) throws IOException {
    if (isObject) {
      out.writeStartObject();
    } else {
      out.writeStartArray();
    }
  }

  @Override
  protected void close(boolean isObject) throws IOException {
    if (isObject) {
      out.writeEndObject();
    } else {
      out.writeEndArray();
    }
  }

  @Override
  protected void name(JsonName field) throws IOException {
    out.writeFieldName(field.serializedName());
  }

  @Override
  protected void name(String name) throws IOException {
    out.writeFieldName(name);
  }

  @Override
  protected void string(String text) throws IOException {
    out.writeString(text);
  }

  @Override
  protected void literal(@Nullable Object value) throws IOException {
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
  protected boolean tryCopy(byte[] json) throws IOException {
    boolean writesCompactUtf8 =
        out instanceof UTF8JsonGenerator
            && out.getPrettyPrinter() == null
            && out.getCharacterEscapes() == null
            && out.getHighestEscapedChar() == 0;
    if (writesCompactUtf8) {
      out.writeRawValue(new String(json, StandardCharsets.UTF_8));
    }
    return writesCompactUtf8;
  }
}
