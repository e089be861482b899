package dev.kindsmith.internal.json.write;

import dev.kindsmith.internal.json.JsonName;
import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gathers well-formed tokens as compact UTF-8. It skips the bookkeeping that takes half of a
 * generator's time.
 */
public final class BufferOutput {
  private final TokenBuffer out;
  private int size;

  /** The commas due before the next token: 1 after a value, and else 0. */
  private int comma;

  public BufferOutput(int capacity) {
    this.out = new TokenBuffer(new byte[capacity], null);
  }

  public void open(boolean isObject) throws IOException {
    end(out.symbol(begin(), isObject ? '{' : '['), 0);
  }

  public void close(boolean isObject) throws IOException {
    end(out.symbol(size, isObject ? '}' : ']'), 1);
  }

  public void name(JsonName field) throws IOException {
    end(out.name(begin(), field.encodedName()), 0);
  }

  public void name(String name) throws IOException {
    end(out.symbol(out.string(begin(), name), ':'), 0);
  }

  /** A key whose value is an empty object, as most are in managed fields. */
  public void emptyMember(JsonName key) throws IOException {
    end(out.symbol(out.symbol(out.name(begin(), key.encodedName()), '{'), '}'), 1);
  }

  public void string(String text) throws IOException {
    end(out.string(begin(), text), 1);
  }

  /** Null, a Boolean, or a number in its plain class. */
  public void literal(@Nullable Object value) throws IOException {
    end(out.literal(begin(), value), 1);
  }

  /** Forgets the text. */
  public void clear() {
    end(0, 0);
  }

  public boolean holds(byte[] text) {
    return Arrays.equals(out.bytes, 0, size, text, 0, text.length);
  }

  public byte[] toByteArray() {
    return Arrays.copyOf(out.bytes, size);
  }

  /** Where no comma is due, the token overwrites it, which is cheaper than a branch. */
  private int begin() throws IOException {
    out.symbol(size, ',');
    return size + comma;
  }

  private void end(int position, int commaDue) {
    size = position;
    comma = commaDue;
  }
}
