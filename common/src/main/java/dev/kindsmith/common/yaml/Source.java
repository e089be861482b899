package dev.kindsmith.common.yaml;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * A file's text, in which every line ends with a bare line feed.
 *
 * @param damaged whether some bytes were not valid in the file's encoding
 */
record Source(String text, boolean damaged) {
  private static final char REPLACEMENT = 0xFFFD;
  private static final char BYTE_ORDER_MARK = 0xFEFF;
  private static final Pattern JSON_START = Pattern.compile("\\s*+\\{\\s*+[\"}]");

  static Source decode(byte[] bytes) {
    boolean utf16 = startsWith(bytes, 0xFE, 0xFF) || startsWith(bytes, 0xFF, 0xFE);
    Charset charset = utf16 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    String text = new String(bytes, charset);
    boolean damaged = text.indexOf(REPLACEMENT) >= 0 && !isValid(bytes, charset);
    if (!text.isEmpty() && text.charAt(0) == BYTE_ORDER_MARK) {
      text = text.substring(1);
    }
    text = text.replace("\r\n", "\n");
    return new Source(text.endsWith("\n") ? text : text + "\n", damaged);
  }

  boolean startsLikeJson() {
    return JSON_START.matcher(text).lookingAt();
  }

  /** Refuses a value that lost characters in decoding. In a comment such a loss does no harm. */
  String intact(String value, int line) {
    if (damaged && value.indexOf(REPLACEMENT) >= 0) {
      throw new YamlException(line, "This text is not valid UTF-8. Save the file as UTF-8.");
    }
    return value;
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }

  private static boolean isValid(byte[] bytes, Charset charset) {
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
