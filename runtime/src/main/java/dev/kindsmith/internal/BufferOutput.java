package dev.kindsmith.internal;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes compact UTF-8 to a stream or to memory. The encoder's tokens are well-formed, so this
 * skips the bookkeeping that takes half of a generator's time. Jackson still escapes what needs it.
 */
final class BufferOutput extends JsonOutput {
  private static final int FIRST_BUFFER = 1024;
  private static final int LARGEST_BUFFER = 64 * 1024;

  private final @Nullable OutputStream stream;
  private final List<ByteBuffer> filled = new ArrayList<>();
  private byte[] buffer = new byte[FIRST_BUFFER];
  private int size;

  /** Whether a comma must come before the next token. */
  private boolean afterValue;

  /** With no stream, the text is kept for {@link #toByteArray}. */
  BufferOutput(@Nullable OutputStream stream) {
    this.stream = stream;
  }

  @Override
  void open(boolean isObject) throws IOException {
    begin(1);
    buffer[size++] = (byte) (isObject ? '{' : '[');
    afterValue = false;
  }

  @Override
  void close(boolean isObject) throws IOException {
    afterValue = false;
    begin(1);
    buffer[size++] = (byte) (isObject ? '}' : ']');
  }

  @Override
  void name(Field field) throws IOException {
    copy(field.encodedName().bytes);
    afterValue = false;
  }

  @Override
  void name(String name) throws IOException {
    string(name);
    buffer[size++] = ':';
    afterValue = false;
  }

  @Override
  void string(String text) throws IOException {
    int length = text.length();
    begin(length + 2);
    byte[] bytes = buffer;
    int start = size + 1;
    for (int i = 0; i < length; i++) {
      char next = text.charAt(i);
      if (!Ascii.isPlain(next)) {
        afterValue = false;
        copy(escape(text));
        return;
      }
      bytes[start + i] = (byte) next;
    }
    bytes[start - 1] = '"';
    bytes[start + length] = '"';
    size = start + length + 1;
  }

  @Override
  @SuppressWarnings("deprecation") // The one method that copies ASCII without encoding it.
  void literal(@Nullable Object value) throws IOException {
    String text = String.valueOf(value);
    begin(text.length());
    text.getBytes(0, text.length(), buffer, size);
    size += text.length();
  }

  @Override
  boolean tryCopy(CompactJson json) throws IOException {
    copy(json.utf8);
    return true;
  }

  void flush() throws IOException {
    Objects.requireNonNull(stream).write(buffer, 0, size);
    stream.flush();
  }

  byte[] toByteArray() {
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
    begin(token.length);
    System.arraycopy(token, 0, buffer, size, token.length);
    size += token.length;
  }

  /** Makes room for a token with a comma before it and a colon after it, and writes any comma. */
  private void begin(int length) throws IOException {
    if (buffer.length - size < length + 2) {
      nextBuffer(length + 2);
    }
    if (afterValue) {
      buffer[size++] = ',';
    }
    afterValue = true;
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

  private static byte[] escape(String text) throws IOException {
    ByteArrayOutputStream escaped = new ByteArrayOutputStream(text.length() + 16);
    try (JsonGenerator generator = Json.FACTORY.createGenerator(escaped)) {
      generator.writeString(text);
    }
    return escaped.toByteArray();
  }
}
