package dev.kindsmith.internal.json;

import java.util.Arrays;

/** The characters that stand for themselves in a JSON string, as one byte each. */
final class Ascii {
  private static final boolean[] PLAIN = new boolean[256];

  static {
    Arrays.fill(PLAIN, ' ', 128, true);
    PLAIN['"'] = false;
    PLAIN['\\'] = false;
  }

  private Ascii() {}

  static boolean isPlain(int character) {
    return character < 256 && PLAIN[character & 0xFF];
  }
}
