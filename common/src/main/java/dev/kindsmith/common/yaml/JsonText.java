package dev.kindsmith.common.yaml;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One JSON value as compact text, such as a facet holds. */
public final class JsonText {
  private JsonText() {}

  /**
   * The plain value of the text. A fraction is a Double, or a BigDecimal if that would lose digits.
   *
   * @throws YamlException unless the text is exactly one JSON value
   */
  public static @Nullable Object read(String json) {
    List<Document> values =
        JsonDocuments.read(
            new Source(json, new Document.Extent(1, 0, 1, json.length(), true), false), true);
    if (values.size() != 1) {
      throw new YamlException(
          1, "Invalid JSON: expected one value, but found " + values.size() + ".");
    }
    return values.get(0).value();
  }

  /** The text of a plain value, with maps in their own order. */
  public static String write(@Nullable Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = JsonDocuments.FACTORY.createGenerator(text)) {
      write(value, generator);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
    if (value instanceof Map<?, ?> map) {
      generator.writeStartObject();
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        generator.writeFieldName((String) entry.getKey());
        write(entry.getValue(), generator);
      }
      generator.writeEndObject();
    } else if (value instanceof List<?> list) {
      generator.writeStartArray();
      for (Object item : list) {
        write(item, generator);
      }
      generator.writeEndArray();
    } else if (value instanceof String text) {
      generator.writeString(text);
    } else {
      generator.writeRawValue(literal(value));
    }
  }

  /** The text of null, a boolean or a number, which is the same in JSON and YAML. */
  public static String literal(@Nullable Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      return GoNumbers.shortest(number);
    }
    if (value == null
        || value instanceof Boolean
        || value instanceof Integer
        || value instanceof Long
        || value instanceof BigInteger
        || value instanceof BigDecimal) {
      return String.valueOf(value);
    }
    throw new IllegalArgumentException(
        "Not a JSON value: " + (value instanceof Double ? value : value.getClass().getName()));
  }
}
