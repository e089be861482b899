package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Reads and writes whole documents, and turns Jackson's errors into ours. */
public final class Json {
  private Json() {}

  /** The one object in the bytes; with no shape, the one {@link JsonValue}. */
  public static Object read(byte[] json, @Nullable Shape shape) {
    return read(json, shape, null);
  }

  /** The one object in the bytes, sharing its parts through the pool. */
  public static Object read(byte[] json, @Nullable Shape shape, @Nullable Pool pool) {
    try (JsonParser parser = Parsers.of(json)) {
      return read(parser, new JsonDecoder(parser, pool), shape);
    } catch (IOException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The one object in the stream, which is left open. */
  public static Object read(InputStream json, @Nullable Shape shape) throws IOException {
    try (JsonParser parser = Parsers.of(json)) {
      return read(parser, new JsonDecoder(parser, null), shape);
    } catch (CharConversionException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The list in the stream without its items, which go to the sink as they are read. */
  public static Object readEach(
      InputStream json, Shape list, @Nullable Pool pool, Consumer<Object> sink) throws IOException {
    try (JsonParser parser = Parsers.of(json)) {
      JsonDecoder decoder = new JsonDecoder(parser, pool);
      decoder.streamItemsTo(sink);
      return read(parser, decoder, list);
    } catch (CharConversionException badEncoding) {
      throw notUtf8(list);
    }
  }

  /** The one object in the text; with no shape, the one {@link JsonValue}. */
  public static Object read(String json, @Nullable Shape shape) {
    return read(json.getBytes(StandardCharsets.UTF_8), shape);
  }

  /** The object at the current token of a user's parser. */
  public static Slotted readAt(JsonParser parser, Shape shape) throws IOException {
    try {
      return new JsonDecoder(parser, null).root(shape);
    } catch (Mismatch mismatch) {
      throw located(mismatch, shape, parser);
    } catch (JsonProcessingException malformed) {
      throw located(mismatch(malformed), shape, parser);
    }
  }

  /** Writes through a user's generator. Throws a {@link Mismatch}. */
  public static void write(Slotted value, JsonGenerator out) throws IOException {
    new JsonEncoder(new GeneratorOutput(out)).root(value);
  }

  /** Compact UTF-8. */
  public static byte[] write(Object value) {
    try (BufferOutput output = new BufferOutput(null)) {
      encode(value, output);
      return output.toByteArray();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Writes compact UTF-8 to the stream, which is left open. */
  public static void write(Object value, OutputStream out) throws IOException {
    try (BufferOutput output = new BufferOutput(Objects.requireNonNull(out, "out"))) {
      encode(value, output);
      output.flush();
    }
  }

  private static void encode(Object value, BufferOutput output) throws IOException {
    try {
      new JsonEncoder(output).root(value);
    } catch (Mismatch mismatch) {
      throw mismatch.toException("JSON");
    }
  }

  private static Object read(JsonParser parser, JsonDecoder decoder, @Nullable Shape shape)
      throws IOException {
    try {
      JsonToken first = parser.nextToken();
      Object value = shape == null ? new JsonTree(decoder.value(null, first)) : decoder.root(shape);
      if (parser.nextToken() != null) {
        throw new Mismatch("more text follows the JSON value");
      }
      return value;
    } catch (Mismatch mismatch) {
      throw located(mismatch, shape, parser);
    } catch (JsonProcessingException malformed) {
      throw located(mismatch(malformed), shape, parser);
    }
  }

  private static RuntimeException located(
      Mismatch mismatch, @Nullable Shape shape, JsonParser parser) {
    JsonLocation at =
        mismatch.isSyntaxError() ? parser.currentLocation() : parser.currentTokenLocation();
    return mismatch.toException(
        nameOf(shape), Math.max(0, at.getLineNr()), Math.max(0, at.getColumnNr()));
  }

  /** Jackson's messages quote the input, which may be sensitive, so only their gist is kept. */
  static Mismatch mismatch(JsonProcessingException malformed) {
    String message = String.valueOf(malformed.getOriginalMessage());
    if (malformed instanceof StreamConstraintsException) {
      return Mismatch.syntax("past a limit: " + message.replaceAll(", from `.*`", ""));
    } else if (message.startsWith("Unexpected end-of-input")) {
      return Mismatch.syntax("the JSON ends too soon");
    } else if (message.startsWith("Invalid UTF-8")) {
      return Mismatch.syntax("the text is not UTF-8");
    }
    int expectation = message.lastIndexOf("was expecting ");
    return Mismatch.syntax(
        expectation < 0 ? "malformed JSON" : "malformed JSON; " + message.substring(expectation));
  }

  /** Jackson takes text with zero bytes for UTF-32, and reports its faults as failures of I/O. */
  private static RuntimeException notUtf8(@Nullable Shape shape) {
    return new Mismatch("the text is not UTF-8").toException(nameOf(shape));
  }

  private static String nameOf(@Nullable Shape shape) {
    return shape == null ? "JsonValue" : shape.name();
  }
}
