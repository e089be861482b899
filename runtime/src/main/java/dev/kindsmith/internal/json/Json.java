package dev.kindsmith.internal.json;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.store.Shape;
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
    Object whole =
        shape == null ? null : new FastDecoder(new ReadState(shape, pool)).document(json, shape);
    return whole != null ? whole : readWithJackson(json, shape, pool);
  }

  private static Object readWithJackson(byte[] json, @Nullable Shape shape, @Nullable Pool pool) {
    try (JsonParser parser = Parsers.of(json)) {
      return read(
          new ParserInput(
              parser, Parsers.shortcutsOf(parser), Parsers.isPlainUtf8(json) ? json : null),
          shape,
          pool,
          null);
    } catch (IOException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The one object in the stream, which is left open. */
  public static Object read(InputStream json, @Nullable Shape shape) throws IOException {
    try (JsonParser parser = Parsers.of(json)) {
      return read(new ParserInput(parser, Parsers.shortcutsOf(parser), null), shape, null, null);
    } catch (CharConversionException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The list in the stream without its items, which go to the sink as they are read. */
  public static Object readEach(
      InputStream json, Shape list, @Nullable Pool pool, Consumer<Object> sink) throws IOException {
    try (JsonParser parser = Parsers.of(json)) {
      return read(new ParserInput(parser, Parsers.shortcutsOf(parser), null), list, pool, sink);
    } catch (CharConversionException badEncoding) {
      throw notUtf8(list);
    }
  }

  /** The one object in the text; with no shape, the one {@link JsonValue}. */
  public static Object read(String json, @Nullable Shape shape) {
    return read(json.getBytes(StandardCharsets.UTF_8), shape);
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

  /** The object at the current token of a user's Jackson 2 parser. */
  public static Object readAt(JsonParser parser, Shape shape) throws IOException {
    return readAt(new ParserInput(parser, null, null), shape);
  }

  /** The object at the current token of a user's parser; with no shape, the {@link JsonValue}. */
  public static Object readAt(JsonInput input, @Nullable Shape shape) throws IOException {
    try {
      return value(input, new JsonDecoder(input, new ReadState(shape, null), null), shape);
    } catch (Mismatch mismatch) {
      throw located(mismatch, shape, input);
    }
  }

  /** Writes through a user's Jackson 2 generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonGenerator out) throws IOException {
    writeTo(value, new GeneratorOutput(out));
  }

  /** Writes through a user's generator. Throws a {@link Mismatch}. */
  public static void writeTo(Object value, JsonOutput out) throws IOException {
    new JsonEncoder(out).root(value);
  }

  private static Object read(
      JsonInput input, @Nullable Shape shape, @Nullable Pool pool, @Nullable Consumer<Object> sink)
      throws IOException {
    JsonDecoder decoder = new JsonDecoder(input, new ReadState(shape, pool), sink);
    try {
      input.next();
      Object value = value(input, decoder, shape);
      if (input.next() != null) {
        throw new Mismatch("more text follows the JSON value");
      }
      return value;
    } catch (Mismatch mismatch) {
      throw located(mismatch, shape, input);
    }
  }

  private static Object value(JsonInput input, JsonDecoder decoder, @Nullable Shape shape)
      throws IOException {
    return shape == null ? new JsonTree(decoder.value(null, input.current())) : decoder.root(shape);
  }

  private static RuntimeException located(
      Mismatch mismatch, @Nullable Shape shape, JsonInput input) {
    JsonInput.Position at = input.position(mismatch.isSyntaxError());
    return mismatch.toException(nameOf(shape), Math.max(0, at.line()), Math.max(0, at.column()));
  }

  private static void encode(Object value, BufferOutput output) throws IOException {
    try {
      new JsonEncoder(output).root(value);
    } catch (Mismatch mismatch) {
      throw mismatch.toException("JSON");
    }
  }

  /** Jackson takes text with zero bytes for UTF-32, and reports its faults as failures of I/O. */
  private static RuntimeException notUtf8(@Nullable Shape shape) {
    return new Mismatch("the text is not UTF-8").toException(nameOf(shape));
  }

  private static String nameOf(@Nullable Shape shape) {
    return shape == null ? "JsonValue" : shape.name();
  }
}
