package dev.kindsmith.internal.splice;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;

/**
 * Turns a file's bytes into text and back without changing one. A comment may hold bytes that are
 * not valid in the encoding, as when it was typed in Latin-1. Each is held as half a surrogate
 * pair, which valid text never has.
 */
public final class LosslessText {
  private static final int FIRST_HALF_PAIR = 0xDC00;

  private LosslessText() {}

  /** UTF-8, unless the file starts with the byte order mark of UTF-16. */
  static Charset charsetOf(byte[] bytes) {
    int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
    return mark == 0xFEFF
        ? StandardCharsets.UTF_16BE
        : mark == 0xFFFE ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8;
  }

  /** A file's text, with its byte order mark and its line ends. */
  public static String decode(byte[] bytes) {
    CharsetDecoder decoder = charsetOf(bytes).newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    for (CoderResult result = decoder.decode(in, out, true);
        result.isError();
        result = decoder.decode(in, out, true)) {
      for (int i = 0; i < result.length(); i++) {
        out.put((char) (FIRST_HALF_PAIR + Byte.toUnsignedInt(in.get())));
      }
    }
    return out.flip().toString();
  }

  static byte[] encode(String text, Charset charset) {
    ByteArrayOutputStream out = new ByteArrayOutputStream(text.length());
    int from = 0;
    for (int at = 0; at < text.length(); at++) {
      if (Character.isHighSurrogate(text.charAt(at))) {
        at++;
      } else if (Character.isLowSurrogate(text.charAt(at))) {
        out.writeBytes(text.substring(from, at).getBytes(charset));
        out.write(text.charAt(at) - FIRST_HALF_PAIR);
        from = at + 1;
      }
    }
    out.writeBytes(text.substring(from).getBytes(charset));
    return out.toByteArray();
  }
}
