package dev.kindsmith.internal.json.write;

import com.fasterxml.jackson.core.util.BufferRecycler;
import com.fasterxml.jackson.core.util.JsonRecyclerPools;
import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.json.EightBytes;
import dev.kindsmith.internal.json.EncodedName;
import dev.kindsmith.internal.json.JsonName;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes compact UTF-8 to a stream or to memory. The encoder's tokens are well-formed, so this
 * skips the bookkeeping that takes half of a generator's time.
 */
public final class BufferOutput extends JsonOutput implements AutoCloseable {
  private static final int LARGEST_BUFFER = 64 * 1024;

  /** The first number that does not fit one word. */
  private static final int NINE_DIGITS = 100_000_000;

  private final @Nullable OutputStream stream;
  private final List<ByteBuffer> filled = new ArrayList<>();

  private final @Nullable BufferRecycler lender;
  private final byte[] first;

  private byte[] buffer;
  private int size;

  /** The commas due before the next token: 1 after a value, and else 0. */
  private int comma;

  /** With no stream, the text is kept for {@link #toByteArray}. */
  BufferOutput(@Nullable OutputStream stream) {
    this.stream = stream;
    // Most objects fit the buffer that Jackson lends to each thread.
    this.lender = JsonRecyclerPools.threadLocalPool().acquirePooled();
    this.first = lender.allocByteBuffer(BufferRecycler.BYTE_WRITE_ENCODING_BUFFER);
    this.buffer = first;
  }

  /** For many short texts in a row, which would spend their time borrowing. */
  public BufferOutput(int capacity) {
    this.stream = null;
    this.lender = null;
    this.first = new byte[capacity];
    this.buffer = first;
  }

  @Override
  public void open(boolean isObject) throws IOException {
    int start = begin(1);
    buffer[start] = (byte) (isObject ? '{' : '[');
    end(start + 1, 0);
  }

  @Override
  public void close(boolean isObject) throws IOException {
    comma = 0;
    int start = begin(1);
    buffer[start] = (byte) (isObject ? '}' : ']');
    end(start + 1, 1);
  }

  @Override
  public void name(JsonName field) throws IOException {
    EncodedName name = field.encodedName();
    int start = begin(name.length + EncodedName.SHORT);
    name.copyTo(buffer, start);
    end(start + name.length, 0);
  }

  /** A key whose value is an empty object, as most are in managed fields. */
  public void emptyMember(JsonName key) throws IOException {
    EncodedName name = key.encodedName();
    int start = begin(name.length + EncodedName.SHORT);
    int end = start + name.length;
    byte[] bytes = buffer;
    name.copyTo(bytes, start);
    bytes[end] = '{';
    bytes[end + 1] = '}';
    end(end + 2, 1);
  }

  @Override
  public void name(String name) throws IOException {
    string(name);
    buffer[size] = ':';
    end(size + 1, 0);
  }

  @Override
  public void string(String text) throws IOException {
    int length = text.length();
    int start = begin(length + 2);
    byte[] bytes = buffer;
    bytes[start++] = '"';
    for (int i = 0; i < length; i++) {
      char next = text.charAt(i);
      if (!Ascii.isPlain(next)) {
        size = start + i;
        comma = 0;
        restOfString(text, i);
        return;
      }
      bytes[start + i] = (byte) next;
    }
    bytes[start + length] = '"';
    end(start + length + 1, 1);
  }

  /** Goes on from a string's first character that is not plain, and spells it as Jackson would. */
  private void restOfString(String text, int from) throws IOException {
    for (int i = from; i < text.length(); i++) {
      char next = text.charAt(i);
      int start = begin(Long.BYTES);
      if (Ascii.isPlain(next)) {
        buffer[size++] = (byte) next;
      } else {
        size = Ascii.writeSpecial(next, buffer, start);
      }
    }
    int start = begin(1);
    buffer[start] = '"';
    end(start + 1, 1);
  }

  @Override
  public void literal(@Nullable Object value) throws IOException {
    if (value instanceof Integer number && number >= 0 && number < NINE_DIGITS) {
      digits(number);
    } else if (value instanceof Boolean flag) {
      word(flag ? EightBytes.TRUE : EightBytes.FALSE, flag.toString().length());
    } else {
      copy(String.valueOf(value).getBytes(StandardCharsets.ISO_8859_1));
    }
  }

  private void digits(int number) throws IOException {
    long word = 0;
    int length = 0;
    int rest = number;
    do {
      word = word << Byte.SIZE | ('0' + rest % 10);
      length++;
      rest /= 10;
    } while (rest != 0);
    word(word, length);
  }

  private void word(long word, int length) throws IOException {
    int start = begin(Long.BYTES);
    EightBytes.set(buffer, start, word);
    end(start + length, 1);
  }

  @Override
  protected boolean tryCopy(byte[] json) throws IOException {
    copy(json);
    return true;
  }

  @Override
  public void close() {
    if (lender != null) {
      lender.releaseByteBuffer(BufferRecycler.BYTE_WRITE_ENCODING_BUFFER, first);
    }
  }

  /** Forgets the text that was kept. */
  public void clear() {
    filled.clear();
    end(0, 0);
  }

  void flush() throws IOException {
    Objects.requireNonNull(stream).write(buffer, 0, size);
    stream.flush();
  }

  /** Whether this is the text that was kept. A long text may be denied. */
  public boolean holds(byte[] text) {
    return filled.isEmpty() && Arrays.equals(buffer, 0, size, text, 0, text.length);
  }

  public byte[] toByteArray() {
    if (filled.isEmpty()) {
      return Arrays.copyOf(buffer, size);
    }
    int total = size;
    for (ByteBuffer part : filled) {
      total = Math.addExact(total, part.remaining());
    }
    ByteBuffer all = ByteBuffer.allocate(total);
    for (ByteBuffer part : filled) {
      all.put(part);
    }
    return all.put(buffer, 0, size).array();
  }

  private void copy(byte[] token) throws IOException {
    int start = begin(token.length);
    System.arraycopy(token, 0, buffer, start, token.length);
    end(start + token.length, 1);
  }

  /**
   * Makes room for a token with a comma before it and a colon after it, and gives its position.
   * Nothing counts as written until {@link #end}.
   */
  private int begin(int length) throws IOException {
    if (buffer.length - size < length + 2) {
      nextBuffer(length + 2);
    }
    // Where no comma is due, the token overwrites it, which is cheaper than a branch.
    buffer[size] = ',';
    return size + comma;
  }

  private void end(int position, int commaDue) {
    size = position;
    comma = commaDue;
  }

  private void nextBuffer(int needed) throws IOException {
    if (stream == null) {
      filled.add(ByteBuffer.wrap(buffer, 0, size));
    } else {
      stream.write(buffer, 0, size);
    }
    int capacity = Math.max(needed, Math.min(LARGEST_BUFFER, 2 * buffer.length));
    buffer = stream != null && capacity <= buffer.length ? buffer : new byte[capacity];
    size = 0;
  }
}
