package dev.kindsmith.common.yaml;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A file's text, in which every line ends with a bare line feed.
 *
 * @param damaged whether some bytes were not valid in the file's encoding
 */
record Source(String text, boolean damaged) {
  private static final char REPLACEMENT = 0xFFFD;
  private static final char NO_BREAK_SPACE = 0xA0;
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
    // kubectl drops one carriage return before a line feed, and its YAML parser another.
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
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

  /** A sentence on a likely cause of a syntax error, which often lies just above it; or nothing. */
  String likelyCause(int line) {
    int first = Math.max(1, line - 2);
    List<String> near = text.lines().skip(first - 1).limit(line - first + 1).toList();
    for (int i = 0; i < near.size(); i++) {
      String content = near.get(i).strip();
      String cause = null;
      if (content.indexOf(NO_BREAK_SPACE) >= 0) {
        cause = "has a no-break space (U+00A0), which does not count as a space";
      } else if (content.startsWith("//") || content.startsWith("/*")) {
        cause = "is a comment of a kind that neither JSON nor YAML has";
      } else if (content.startsWith("```")) {
        cause = "is a Markdown fence";
      } else if (content.startsWith("{{")) {
        cause = "looks like a template that was not rendered";
      }
      if (cause != null) {
        return " Line " + (first + i) + " " + cause + ".";
      }
    }
    return "";
  }

  private static boolean startsWith(byte[] bytes, int first, int second) {
    return bytes.length >= 2 && bytes[0] == (byte) first && bytes[1] == (byte) second;
  }

  static boolean isValid(byte[] bytes, Charset charset) {
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
