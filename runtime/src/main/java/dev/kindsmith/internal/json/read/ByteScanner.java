package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.json.EightBytes;

/** Scans a parser's buffer eight bytes at a time. Each search gives a position or declines. */
final class ByteScanner {
  static final int DECLINED = -1;

  /** How deep a set of fields may be. Real ones are about ten levels. */
  static final int FIELD_SET_DEPTH = 64;

  private static final long ONES = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private ByteScanner() {}

  /** The first position with a quote, a backslash, a control character or non-ASCII. */
  static int plainRunEnd(byte[] bytes, int start) {
    // Most runs end within two words, sooner than the JIT compiler's form of a loop pays off.
    if (start <= bytes.length - 2 * Long.BYTES) {
      long first = special(EightBytes.get(bytes, start));
      long second = special(EightBytes.get(bytes, start + Long.BYTES));
      if ((first | second) != 0) {
        int bits = Long.numberOfTrailingZeros(first);
        bits += bits == Long.SIZE ? Long.numberOfTrailingZeros(second) : 0;
        return start + (bits >>> 3);
      }
      return longRunEnd(bytes, start + 2 * Long.BYTES);
    }
    return longRunEnd(bytes, start);
  }

  private static int longRunEnd(byte[] bytes, int start) {
    int limit = bytes.length;
    int position = start;
    for (; position <= limit - Long.BYTES; position += Long.BYTES) {
      long special = special(EightBytes.get(bytes, position));
      if (special != 0) {
        return position + Long.numberOfTrailingZeros(special) / Byte.SIZE;
      }
    }
    while (position < limit && Ascii.isPlain(bytes[position])) {
      position++;
    }
    return position;
  }

  /** The first position that has no space, or one within the last word of the array. */
  static int spacesEnd(byte[] bytes, int start) {
    int limit = bytes.length;
    int position = start;
    for (; position <= limit - Long.BYTES; position += Long.BYTES) {
      long others = EightBytes.get(bytes, position) ^ (ONES * ' ');
      if (others != 0) {
        return position + Long.numberOfTrailingZeros(others) / Byte.SIZE;
      }
    }
    return position;
  }

  /**
   * Sets the high bit of the first such byte, because each subtraction takes it below zero. Later
   * bytes may be marked wrongly by the borrow, so only the lowest bit that is set counts.
   */
  private static long special(long word) {
    return (word
            | (word - ONES * ' ')
            | ((word ^ (ONES * '"')) - ONES)
            | ((word ^ (ONES * '\\')) - ONES))
        & HIGH_BITS;
  }

  /**
   * The end of an object that holds only objects, with no white space, and with keys in ascending
   * order, which rules out duplicates.
   */
  static int fieldSetEnd(byte[] bytes, int start, int limit, int depth) {
    if (depth == 0 || start < 0 || start + 1 >= limit || bytes[start] != '{') {
      return DECLINED;
    } else if (bytes[start + 1] == '}') {
      return start + 2;
    }
    for (int key = start + 1, previous = DECLINED; ; ) {
      int quote = keyEnd(bytes, key, limit);
      if (quote == DECLINED || quote + 3 >= limit || bytes[quote + 1] != ':') {
        return DECLINED;
      } else if (previous != DECLINED && !ascends(bytes, previous, key, quote)) {
        return DECLINED;
      }
      boolean isLeaf = bytes[quote + 2] == '{' && bytes[quote + 3] == '}';
      int end = isLeaf ? quote + 4 : fieldSetEnd(bytes, quote + 2, limit, depth - 1);
      if (end == DECLINED || end >= limit || bytes[end] != ',') {
        return end != DECLINED && end < limit && bytes[end] == '}' ? end + 1 : DECLINED;
      }
      previous = key;
      key = end + 1;
    }
  }

  /** The position of the closing quote. The only escape allowed is a quote's, as in list keys. */
  static int keyEnd(byte[] bytes, int start, int limit) {
    if (start >= limit || bytes[start] != '"') {
      return DECLINED;
    }
    int end = plainRunEnd(bytes, start + 1);
    while (end + 1 < limit && bytes[end] == '\\' && bytes[end + 1] == '"') {
      end = plainRunEnd(bytes, end + 2);
    }
    return end < limit && bytes[end] == '"' ? end : DECLINED;
  }

  /** Compares two keys with their closing quotes, so a prefix differs from the longer key too. */
  private static boolean ascends(byte[] bytes, int previous, int key, int quote) {
    for (int offset = 1; key + offset <= quote; offset++) {
      if (bytes[previous + offset] != bytes[key + offset]) {
        return bytes[previous + offset] < bytes[key + offset];
      }
    }
    return false;
  }
}
