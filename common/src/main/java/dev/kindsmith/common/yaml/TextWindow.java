package dev.kindsmith.common.yaml;

import java.util.BitSet;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.reader.StreamReader;

/**
 * Gives the scanner one document of a text that is already in memory.
 *
 * <p>SnakeYAML's own reader copies the current token for each 1,024 characters that it adds, which
 * is quadratic in the length of a value such as a base64 archive. Here a surrogate pair counts as
 * two characters; the scanner only tells ASCII characters and line breaks apart.
 */
final class TextWindow extends StreamReader {
  private static final int[] NO_SNIPPET = {};

  private final String text;

  private final int end;
  private final BitSet separating = new BitSet();
  private int at;
  private int line;
  private int column;

  TextWindow(String text, int firstLine) {
    super("");
    this.text = text;
    this.end = text.length();
    this.line = firstLine;
    markSeparatingTabs();
  }

  /** Refuses the control characters that YAML allows only as escapes. */
  void requirePrintable() {
    for (int i = 0; i < end; i++) {
      char c = text.charAt(i);
      if (!isPrintable(c) && !Character.isSurrogate(c)) {
        forward(i - at);
        String hint = c == 0 ? " If the file is UTF-16, it needs a byte order mark." : "";
        throw new YamlException(
            line, String.format("YAML does not allow the character U+%04X.%s", (int) c, hint));
      }
    }
  }

  /**
   * kubectl lets a tab separate tokens and fill a blank line, and SnakeYAML does not. So the
   * scanner sees a space when it peeks at such a tab; the text that it takes into a value keeps the
   * tab.
   */
  private void markSeparatingTabs() {
    int lineStart = 0;
    boolean onlyBlanks = true;
    for (int i = 0; i < end; i++) {
      char c = text.charAt(i);
      if (c == '\n') {
        if (onlyBlanks) {
          separating.set(lineStart, i);
        }
        lineStart = i + 1;
        onlyBlanks = true;
      } else if (c == '\t' && !onlyBlanks && text.charAt(i - 1) != '\\') {
        separating.set(i);
      } else if (c != ' ' && c != '\t') {
        onlyBlanks = false;
      }
    }
  }

  @Override
  public Mark getMark() {
    return new Mark("", at, line, column, NO_SNIPPET, 0);
  }

  @Override
  public void forward() {
    forward(1);
  }

  @Override
  public void forward(int length) {
    for (int stop = Math.min(end, at + length); at < stop; at++) {
      char c = text.charAt(at);
      if (c == '\n' || c == 0x85 || c == 0x2028 || c == 0x2029) {
        line++;
        column = 0;
      } else if (c != 0xFEFF) {
        column++;
      }
    }
  }

  @Override
  public int peek() {
    return peek(0);
  }

  @Override
  public int peek(int ahead) {
    int c = at + ahead < end ? text.charAt(at + ahead) : 0;
    return c == '\t' && separating.get(at + ahead) ? ' ' : c;
  }

  @Override
  public String prefix(int length) {
    return text.substring(at, Math.min(end, at + length));
  }

  @Override
  public String prefixForward(int length) {
    String prefix = prefix(length);
    at += prefix.length();
    column += prefix.length();
    return prefix;
  }

  @Override
  public int getColumn() {
    return column;
  }

  @Override
  public int getIndex() {
    return at;
  }

  /** The line in the whole file, counted from 1. */
  @Override
  public int getLine() {
    return line;
  }
}
