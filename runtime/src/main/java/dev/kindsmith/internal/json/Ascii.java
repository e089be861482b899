package dev.kindsmith.internal.json;

import java.util.Arrays;

/** The characters that stand for themselves in a JSON string, as one byte each. */
public final class Ascii {
  /** The most bytes that {@link #writeSpecial} writes. */
  static final int LONGEST_SPECIAL = 6;

  private static final boolean[] PLAIN = new boolean[256];

  static {
    Arrays.fill(PLAIN, ' ', 128, true);
    PLAIN['"'] = false;
    PLAIN['\\'] = false;
  }

  private Ascii() {}

  public static boolean isPlain(int character) {
    return character < 256 && PLAIN[character & 0xFF];
  }

  /** Whether the text is what these ASCII bytes spell. */
  public static boolean spells(String text, byte[] ascii, int offset, int length) {
    if (text.length() != length) {
      return false;
    }
    for (int i = 0; i < length; i++) {
      if (text.charAt(i) != ascii[offset + i]) {
        return false;
      }
    }
    return true;
  }

  /**
   * Writes a character that is not plain, and gives the position after them. Each half of a
   * surrogate pair is an escape of its own, so a lone one comes through too.
   */
  public static int writeSpecial(char character, byte[] bytes, int start) {
    int end = start;
    int shortEscape = "\"\\\n\r\t\b\f".indexOf(character);
    if (shortEscape >= 0) {
      bytes[end++] = '\\';
      bytes[end++] = (byte) "\"\\nrtbf".charAt(shortEscape);
    } else if (character < ' ' || Character.isSurrogate(character)) {
      bytes[end++] = '\\';
      bytes[end++] = 'u';
      for (int shift = 12; shift >= 0; shift -= 4) {
        bytes[end++] = (byte) "0123456789ABCDEF".charAt(character >> shift & 0xF);
      }
    } else {
      if (character < 0x800) {
        bytes[end++] = (byte) (0xC0 | character >> 6);
      } else {
        bytes[end++] = (byte) (0xE0 | character >> 12);
        bytes[end++] = (byte) (0x80 | (character >> 6 & 0x3F));
      }
      bytes[end++] = (byte) (0x80 | (character & 0x3F));
    }
    return end;
  }

  @SuppressWarnings("deprecation") // The one constructor that copies ASCII without decoding it.
  public static String string(byte[] ascii, int start, int end) {
    return start == end ? "" : new String(ascii, 0, start, end - start);
  }
}
