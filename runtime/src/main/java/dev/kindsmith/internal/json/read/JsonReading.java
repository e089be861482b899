package dev.kindsmith.internal.json.read;

import com.fasterxml.jackson.core.JsonParser;
import dev.kindsmith.JsonValue;
import dev.kindsmith.internal.bind.JsonTree;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Mismatch;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Reads whole documents. The {@link FastDecoder} has the first try, and Jackson reads whatever it
 * declines, so every verdict on syntax is Jackson's.
 */
public final class JsonReading {
  private JsonReading() {}

  /**
   * The one object in the bytes; with no shape, the one {@link JsonValue}. Equal parts are shared
   * through the pool, if there is one.
   */
  public static Object read(byte[] json, @Nullable Shape shape, @Nullable Pool pool) {
    Object whole = new FastDecoder(new ReadState(shape, pool)).document(json, shape);
    if (whole != null) {
      return whole;
    }
    try (ParserInput input = ParserInput.of(json)) {
      return read(input, shape, pool, null);
    } catch (IOException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The one object in the stream, which is left open. */
  public static Object read(InputStream json, @Nullable Shape shape) throws IOException {
    byte[] start = json.readNBytes(StreamedItems.MOST_HELD);
    if (start.length < StreamedItems.MOST_HELD) {
      return read(start, shape, null);
    }
    // Jackson reads on from here, so that a stream with no end is refused at its first fault.
    try (ParserInput input = ParserInput.of(start, json, UnaryOperator.identity())) {
      return read(input, shape, null, null);
    } catch (CharConversionException badEncoding) {
      throw notUtf8(shape);
    }
  }

  /** The list in the stream, whose text is never held whole. */
  public static Object readList(InputStream json, Shape list) throws IOException {
    List<@Nullable Object> items = new ArrayList<>();
    Draft draft = new Draft((Slotted) readEach(json, list, null, items::add));
    if (!items.isEmpty()) {
      draft.set(
          Objects.requireNonNull(list.field("items")).index(), FrozenList.wrap(items.toArray()));
    }
    return draft.build();
  }

  /** The list in the stream without its items, which go to the sink as they are read. */
  public static Object readEach(
      InputStream json, Shape list, @Nullable Pool pool, Consumer<@Nullable Object> sink)
      throws IOException {
    StreamedItems items = new StreamedItems(json, list, pool);
    items.takeEach(sink);
    try (ParserInput input = items.rest()) {
      return read(input, list, pool, new JsonDecoder.ItemSink(sink, items.taken()));
    } catch (CharConversionException badEncoding) {
      throw notUtf8(list);
    }
  }

  /** The object at the current token of a user's Jackson 2 parser. */
  public static Object readAt(JsonParser parser, @Nullable Shape shape) throws IOException {
    return readAt(new ParserInput(parser, null, UnaryOperator.identity()), shape);
  }

  /** The object at the current token of a user's parser; with no shape, the {@link JsonValue}. */
  public static Object readAt(JsonInput input, @Nullable Shape shape) throws IOException {
    try {
      return value(input, new JsonDecoder(input, new ReadState(shape, null), null), shape);
    } catch (Mismatch mismatch) {
      throw located(mismatch, shape, input);
    }
  }

  private static Object read(
      JsonInput input,
      @Nullable Shape shape,
      @Nullable Pool pool,
      JsonDecoder.@Nullable ItemSink sink)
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

  /** Jackson takes text with zero bytes for UTF-32, and reports its faults as failures of I/O. */
  private static RuntimeException notUtf8(@Nullable Shape shape) {
    return new Mismatch("the text is not UTF-8").toException(nameOf(shape));
  }

  private static String nameOf(@Nullable Shape shape) {
    return shape == null ? "JsonValue" : shape.name();
  }
}
