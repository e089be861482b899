package dev.kindsmith.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Scans a parser's buffer eight bytes at a time. Each search gives a position or declines. */
final class ByteScanner {
  static final int DECLINED = -1;

  /** How deep a set of fields may be. Real ones are about ten levels. */
  static final int FIELD_SET_DEPTH = 64;

  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private final byte[] bytes;

  // Not a VarHandle, whose first use would slow a cold start.
  private final ByteBuffer words;

  ByteScanner(byte[] bytes) {
    this.bytes = bytes;
    this.words = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** The text as {@link #startsWith} takes it: whole words, the last one filled with zeros. */
  static long[] toWords(byte[] text) {
    long[] result = new long[(text.length + Long.BYTES - 1) / Long.BYTES];
    ByteBuffer.wrap(Arrays.copyOf(text, result.length * Long.BYTES))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asLongBuffer()
        .get(result);
    return result;
  }

  /** Whether the text of this length is at the position. All of its words must be in the buffer. */
  boolean startsWith(int start, long[] text, int length) {
    int last = text.length - 1;
    for (int i = 0; i < last; i++) {
      if (words.getLong(start + i * Long.BYTES) != text[i]) {
        return false;
      }
    }
    long differences = words.getLong(start + last * Long.BYTES) ^ text[last];
    return differences << (Byte.SIZE * (text.length * Long.BYTES - length)) == 0;
  }

  /** The first position with a quote, a backslash, a control character or non-ASCII. */
  int plainRunEnd(int start, int limit) {
    int position = start;
    for (; position + Long.BYTES <= limit; position += Long.BYTES) {
      long word = words.getLong(position);
      // A byte that is less than what is taken from it gets its high bit set.
      long special =
          (word
                  | (word - ONES * ' ')
                  | ((word ^ (ONES * '"')) - ONES)
                  | ((word ^ (ONES * '\\')) - ONES))
              & HIGH_BITS;
      if (special != 0) {
        return position + Long.numberOfTrailingZeros(special) / Byte.SIZE;
      }
    }
    while (position < limit && Ascii.isPlain(bytes[position])) {
      position++;
    }
    return position;
  }

  /**
   * The end of an object that holds only objects, with no white space, and with keys in ascending
   * order, which rules out duplicates.
   */
  int fieldSetEnd(int start, int limit, int depth) {
    if (depth == 0 || start < 0 || start + 1 >= limit || bytes[start] != '{') {
      return DECLINED;
    } else if (bytes[start + 1] == '}') {
      return start + 2;
    }
    for (int key = start + 1, previous = DECLINED; ; ) {
      int quote = keyEnd(key, limit);
      if (quote == DECLINED || quote + 3 >= limit || bytes[quote + 1] != ':') {
        return DECLINED;
      } else if (previous != DECLINED && !ascends(previous, key, quote)) {
        return DECLINED;
      }
      boolean isLeaf = bytes[quote + 2] == '{' && bytes[quote + 3] == '}';
      int end = isLeaf ? quote + 4 : fieldSetEnd(quote + 2, limit, depth - 1);
      if (end == DECLINED || end >= limit || bytes[end] != ',') {
        return end != DECLINED && end < limit && bytes[end] == '}' ? end + 1 : DECLINED;
      }
      previous = key;
      key = end + 1;
    }
  }

  /** The position of the closing quote. The only escape allowed is a quote's, as in list keys. */
  private int keyEnd(int start, int limit) {
    if (start >= limit || bytes[start] != '"') {
      return DECLINED;
    }
    int end = plainRunEnd(start + 1, limit);
    while (end + 1 < limit && bytes[end] == '\\' && bytes[end + 1] == '"') {
      end = plainRunEnd(end + 2, limit);
    }
    return end < limit && bytes[end] == '"' ? end : DECLINED;
  }

  /** Compares two keys with their closing quotes, so a prefix differs from the longer key too. */
  private boolean ascends(int previous, int key, int quote) {
    for (int offset = 1; key + offset <= quote; offset++) {
      if (bytes[previous + offset] != bytes[key + offset]) {
        return bytes[previous + offset] < bytes[key + offset];
      }
    }
    return false;
  }
}
