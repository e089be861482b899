package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.json.read.JsonInput.Position;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.value.Mismatch;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes the leading items of a streamed list with the {@link FastDecoder}, through a window on the
 * stream. It stops at the end of the items or at the first that the decoder declines. Jackson then
 * reads the {@link #rest}: the same list, with one {@code null} in place of all the items taken.
 */
final class StreamedItems {
  /** The most bytes that are held for one object. A server stores at most 1.5 MiB by default. */
  static final int MOST_HELD = 8 << 20;

  /** Holds about twenty pods, since an item that the window's end cuts is read twice. */
  private static final int FIRST_WINDOW = 128 << 10;

  /**
   * After so many tries at one item, each waits for twice the text, which keeps a trickle linear.
   */
  private static final int EAGER_TRIES = 8;

  /** The space ends the token, whatever follows the last item. */
  private static final byte[] PLACEHOLDER = "null ".getBytes(StandardCharsets.US_ASCII);

  private final InputStream in;
  private final Shape list;
  private final ReadState state;
  private final FastDecoder decoder;

  /**
   * The text from {@code start} to {@code end} is not yet taken. A zero follows it, for the lexer.
   */
  private byte[] window = new byte[FIRST_WINDOW];

  private int start;
  private int end;

  /** Where the text that is not yet taken starts in the stream. */
  private int line = 1;

  private int column = 1;

  /** The text before the first item, and where it ends. */
  private byte[] head = {};

  private Position headEnd = new Position(1, 1);
  private int taken;

  StreamedItems(InputStream in, Shape list, @Nullable Pool pool) {
    this.in = in;
    this.list = list;
    this.state = new ReadState(list, pool);
    this.decoder = new FastDecoder(state);
  }

  void takeEach(Consumer<@Nullable Object> sink) throws IOException {
    Shape itemShape = take(() -> decoder.listHead(list));
    if (itemShape == null) {
      return;
    }
    head = Arrays.copyOf(window, start);
    headEnd = new Position(line, column);
    Supplier<@Nullable Object> next = () -> nextItem(itemShape);
    for (Object item = take(next); item != null; item = take(next)) {
      taken++;
      sink.accept(item);
    }
  }

  private @Nullable Object nextItem(Shape shape) {
    if (decoder.text.peek() == ']') {
      return null;
    } else if (taken > 0) {
      decoder.text.expect(',');
    }
    return decoder.object(shape);
  }

  /** Runs a step of the decoder, and runs it again with more text for as long as it declines. */
  private <T> @Nullable T take(Supplier<@Nullable T> step) throws IOException {
    ReadState.Mark before = state.mark();
    for (int tries = 1; ; tries++) {
      decoder.text.start(window, start);
      try {
        T value = step.get();
        if (value != null) {
          advance(decoder.text);
        }
        return value;
      } catch (Declined | Mismatch declined) {
        state.rewind(before);
        if (end - start >= MOST_HELD || !readMore(tries <= EAGER_TRIES ? 1 : end - start)) {
          return null;
        }
      }
    }
  }

  private void advance(Lexer text) {
    line += text.lines;
    column = text.lines > 0 ? 1 + text.position - text.lineStart : column + text.position - start;
    start = text.position;
  }

  /** Waits for at least so many bytes, takes all that are ready, and says whether any came. */
  private boolean readMore(int least) throws IOException {
    int held = end - start;
    byte[] next = held < window.length / 2 ? window : new byte[2 * window.length];
    System.arraycopy(window, start, next, 0, held);
    window = next;
    start = 0;
    end = held;
    while (end < window.length - 1 && (end - held < least || in.available() > 0)) {
      int count = in.read(window, end, window.length - 1 - end);
      if (count < 0) {
        break;
      }
      end += count;
    }
    window[end] = 0;
    return end > held;
  }

  /**
   * The list without the items that were taken. Its errors have their places in the whole stream.
   */
  ParserInput rest() throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    text.write(head);
    text.write(PLACEHOLDER, 0, taken > 0 ? PLACEHOLDER.length : 0);
    int cutColumn = headEnd.column() + text.size() - head.length;
    text.write(window, start, end - start);
    return ParserInput.of(
        text.toByteArray(),
        in,
        at ->
            new Position(
                at.line() - headEnd.line() + line,
                at.line() == headEnd.line() ? at.column() - cutColumn + column : at.column()));
  }

  int taken() {
    return taken;
  }
}
