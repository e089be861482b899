package dev.kindsmith.internal.json;

import java.io.IOException;
import java.util.Arrays;

/** A field's quoted name and its colon, ready to be copied out or compared. */
final class EncodedName {
  /** Most names fit two words, which are handled with no loop. */
  static final int SHORT = 2 * Long.BYTES;

  /** In bytes. */
  final int length;

  private final byte[] text;
  private final long first;
  private final long second;
  private final long firstMask;
  private final long secondMask;

  EncodedName(String wireName) throws IOException {
    try (BufferOutput alone = new BufferOutput(null)) {
      alone.name(wireName);
      this.text = alone.toByteArray();
    }
    this.length = text.length;
    byte[] start = Arrays.copyOf(text, SHORT);
    this.first = Words.get(start, 0);
    this.second = Words.get(start, Long.BYTES);
    Arrays.fill(start, 0, Math.min(SHORT, length), (byte) -1);
    this.firstMask = Words.get(start, 0);
    this.secondMask = Words.get(start, Long.BYTES);
  }

  /** Whether the name is at the position. The buffer must have {@link #SHORT} bytes after it. */
  boolean isAt(byte[] buffer, int start) {
    long differences =
        ((Words.get(buffer, start) & firstMask) ^ first)
            | ((Words.get(buffer, start + Long.BYTES) & secondMask) ^ second);
    if (differences != 0) {
      return false;
    }
    for (int end = length; end > SHORT; end -= Long.BYTES) {
      if (Words.get(buffer, start + end - Long.BYTES) != Words.get(text, end - Long.BYTES)) {
        return false;
      }
    }
    return true;
  }

  /** Writes at least {@link #SHORT} bytes. */
  void copyTo(byte[] buffer, int start) {
    if (length > SHORT) {
      System.arraycopy(text, 0, buffer, start, length);
    } else {
      Words.set(buffer, start, first);
      Words.set(buffer, start + Long.BYTES, second);
    }
  }
}
