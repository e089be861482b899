package dev.kindsmith.internal.json;

import java.util.Arrays;

/** A field's quoted name and its colon, ready to be copied out or compared. */
public final class EncodedName {
  /** Most names fit two words, which are handled with no loop. */
  public static final int SHORT = 2 * Long.BYTES;

  /** In bytes. */
  public final int length;

  private final byte[] text;
  private final long first;
  private final long second;
  private final long firstMask;
  private final long secondMask;

  EncodedName(String wireName) {
    byte[] quoted = new byte[Ascii.LONGEST_SPECIAL * wireName.length() + "\"\":".length()];
    int end = 0;
    quoted[end++] = '"';
    for (int i = 0; i < wireName.length(); i++) {
      char next = wireName.charAt(i);
      if (Ascii.isPlain(next)) {
        quoted[end++] = (byte) next;
      } else {
        end = Ascii.writeSpecial(next, quoted, end);
      }
    }
    quoted[end++] = '"';
    quoted[end++] = ':';
    this.text = Arrays.copyOf(quoted, end);
    this.length = text.length;
    byte[] start = Arrays.copyOf(text, SHORT);
    this.first = EightBytes.get(start, 0);
    this.second = EightBytes.get(start, Long.BYTES);
    Arrays.fill(start, 0, Math.min(SHORT, length), (byte) -1);
    this.firstMask = EightBytes.get(start, 0);
    this.secondMask = EightBytes.get(start, Long.BYTES);
  }

  /** Whether the name is at the position. The buffer must have {@link #SHORT} bytes after it. */
  public boolean isAt(byte[] buffer, int start) {
    long differences =
        ((EightBytes.get(buffer, start) & firstMask) ^ first)
            | ((EightBytes.get(buffer, start + Long.BYTES) & secondMask) ^ second);
    if (differences != 0) {
      return false;
    }
    for (int end = length; end > SHORT; end -= Long.BYTES) {
      if (EightBytes.get(buffer, start + end - Long.BYTES)
          != EightBytes.get(text, end - Long.BYTES)) {
        return false;
      }
    }
    return true;
  }

  /** Writes at least {@link #SHORT} bytes. */
  public void copyTo(byte[] buffer, int start) {
    if (length > SHORT) {
      System.arraycopy(text, 0, buffer, start, length);
    } else {
      EightBytes.set(buffer, start, first);
      EightBytes.set(buffer, start + Long.BYTES, second);
    }
  }
}
