package dev.kindsmith.internal.json.write;

import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.json.EightBytes;
import dev.kindsmith.internal.json.EncodedName;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Spells JSON's tokens as UTF-8, to a stream or to memory. Each method takes the position to write
 * at and gives the next one, so that a caller's position can stay in a register.
 */
final class TokenBuffer {
  /** How much is gathered before it goes to a stream. */
  private static final int STREAMED_LENGTH = 64 * 1024;

  /** The first number that does not fit one word. */
  private static final int NINE_DIGITS = 100_000_000;

  byte[] bytes;
  private final @Nullable OutputStream stream;

  /** With no stream, the array grows to hold the whole text. */
  TokenBuffer(byte[] bytes, @Nullable OutputStream stream) {
    this.bytes = bytes;
    this.stream = stream;
  }

  int symbol(int position, char symbol) throws IOException {
    int start = room(position, 1);
    bytes[start] = (byte) symbol;
    return start + 1;
  }

  /** A member's name, with the brace or the comma before it. */
  int name(int position, char separator, EncodedName name) throws IOException {
    int start = room(position, 1 + name.length + EncodedName.SHORT);
    byte[] target = bytes;
    target[start] = (byte) separator;
    name.copyTo(target, start + 1);
    return start + 1 + name.length;
  }

  int name(int position, EncodedName name) throws IOException {
    int start = room(position, name.length + EncodedName.SHORT);
    name.copyTo(bytes, start);
    return start + name.length;
  }

  int string(int position, String text) throws IOException {
    int length = text.length();
    int start = room(position, length + 2) + 1;
    byte[] target = bytes;
    target[start - 1] = '"';
    for (int i = 0; i < length; i++) {
      char next = text.charAt(i);
      if (!Ascii.isPlain(next)) {
        return restOfString(start + i, text, i);
      }
      target[start + i] = (byte) next;
    }
    target[start + length] = '"';
    return start + length + 1;
  }

  /** Writes again what is already in the array, which must not have gone to a stream. */
  int repeat(int position, int start, int length) throws IOException {
    room(position, Math.max(length, 4 * Long.BYTES));
    byte[] target = bytes;
    if (length <= 4 * Long.BYTES) {
      for (int offset = 0; offset < 4 * Long.BYTES; offset += Long.BYTES) {
        EightBytes.set(target, position + offset, EightBytes.get(target, start + offset));
      }
    } else {
      System.arraycopy(target, start, target, position, length);
    }
    return position + length;
  }

  boolean keepsAllText() {
    return stream == null;
  }

  /** Goes on from a string's first character that is not plain, and spells it as Jackson would. */
  private int restOfString(int position, String text, int from) throws IOException {
    int end = position;
    for (int i = from; i < text.length(); i++) {
      char next = text.charAt(i);
      end = room(end, Long.BYTES);
      if (Ascii.isPlain(next)) {
        bytes[end++] = (byte) next;
      } else {
        end = Ascii.writeSpecial(next, bytes, end);
      }
    }
    return symbol(end, '"');
  }

  /** Null, a Boolean, or a number in its plain class. */
  int literal(int position, @Nullable Object value) throws IOException {
    if (value instanceof Integer number && number >= 0 && number < NINE_DIGITS) {
      return digits(position, number);
    } else if (value instanceof Long number && number >= 0 && number < NINE_DIGITS) {
      return digits(position, number.intValue());
    } else if (value instanceof Boolean flag) {
      return word(position, flag ? EightBytes.TRUE : EightBytes.FALSE, flag ? 4 : 5);
    }
    return copy(position, String.valueOf(value).getBytes(StandardCharsets.ISO_8859_1));
  }

  private int digits(int position, int number) throws IOException {
    long word = 0;
    int length = 0;
    int rest = number;
    do {
      word = word << Byte.SIZE | ('0' + rest % 10);
      length++;
      rest /= 10;
    } while (rest != 0);
    return word(position, word, length);
  }

  private int word(int position, long word, int length) throws IOException {
    int start = room(position, Long.BYTES);
    EightBytes.set(bytes, start, word);
    return start + length;
  }

  int copy(int position, byte[] json) throws IOException {
    int start = room(position, json.length);
    System.arraycopy(json, 0, bytes, start, json.length);
    return start + json.length;
  }

  /**
   * The position at which that many bytes fit, which is 0 if the text so far went to the stream.
   */
  private int room(int position, int length) throws IOException {
    return bytes.length - position >= length ? position : makeRoom(position, length);
  }

  private int makeRoom(int position, int length) throws IOException {
    int kept = position;
    if (stream != null && bytes.length >= STREAMED_LENGTH) {
      stream.write(bytes, 0, position);
      kept = 0;
    }
    if (bytes.length - kept < length) {
      // A doubled length that overflows is negative, and so is passed over.
      bytes = Arrays.copyOf(bytes, Math.max(Math.addExact(kept, length), 2 * bytes.length));
    }
    return kept;
  }
}
