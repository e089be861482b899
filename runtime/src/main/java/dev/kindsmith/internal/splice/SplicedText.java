package dev.kindsmith.internal.splice;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A file's text, and its new version as that is put together from copied and inserted pieces. All
 * offsets are into {@link #text}, and a copy brings the line ends that the file really has.
 */
final class SplicedText {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  /** The text as the reader sees it: with no byte order mark, and a line feed after every line. */
  final String text;

  private final String raw;
  private final Charset charset;

  /** Where each line starts in {@link #text} and in {@link #raw}; and last, where those end. */
  private final int[] starts;

  private final int[] rawStarts;

  /** Whether the file's last line has no line end, so that one was added to {@link #raw}. */
  private final boolean endsOpen;

  private final StringBuilder result = new StringBuilder();
  private int lastCopiedLine;
  private boolean dropsBlankLines;

  SplicedText(byte[] bytes) {
    this.charset = LosslessText.charsetOf(bytes);
    String file = LosslessText.decode(bytes);
    int first = file.startsWith(BYTE_ORDER_MARK) ? 1 : 0;
    this.endsOpen = !file.endsWith("\n") && !file.endsWith("\r");
    this.raw = !endsOpen ? file : file + (file.contains("\r\n") ? "\r\n" : "\n");
    StringBuilder normal = new StringBuilder(raw.length());
    IntStream.Builder lineStarts = IntStream.builder().add(0);
    IntStream.Builder rawLineStarts = IntStream.builder().add(first);
    for (int from = first, at = first; at < raw.length(); at++) {
      char next = raw.charAt(at);
      if (next == '\n' || next == '\r') {
        lineStarts.add(normal.append(raw, from, at).append('\n').length());
        // As for kubectl, up to two carriage returns belong to the line feed after them.
        at += raw.startsWith("\r\n", at) ? 1 : raw.startsWith("\r\r\n", at) ? 2 : 0;
        from = at + 1;
        rawLineStarts.add(from);
      }
    }
    this.text = normal.toString();
    this.starts = lineStarts.build().toArray();
    this.rawStarts = rawLineStarts.build().toArray();
    result.append(raw, 0, first);
  }

  void copy(int from, int to) {
    int start = from;
    while (dropsBlankLines && start < to && firstCharacter(start) == '\n') {
      start = nextLine(start);
    }
    if (start < to) {
      result.append(raw, rawOffset(start), rawOffset(to));
      lastCopiedLine = lineOf(to - 1);
      dropsBlankLines = false;
    }
  }

  /**
   * Leaves out any blank lines that would come next, because a {@code |+} block above them would
   * take them in.
   */
  void dropBlankLines() {
    dropsBlankLines = true;
  }

  /** Adds text, whose lines end as the one that was copied last does. */
  void insert(String more) {
    if (dropsBlankLines && more.replace("\n", "").isEmpty()) {
      return;
    }
    dropsBlankLines = false;
    String lineEnd =
        raw.substring(rawOffset(starts[lastCopiedLine + 1] - 1), rawStarts[lastCopiedLine + 1]);
    result.append(more.replace("\n", lineEnd));
  }

  /** Whether that is the last character of the new text so far. */
  boolean endsWith(char last) {
    return result.charAt(result.length() - 1) == last;
  }

  /** The new file, which ends with a line end only if the old one did. */
  byte[] toBytes() {
    String whole = result.toString();
    int cut = !endsOpen ? 0 : whole.endsWith("\r\n") ? 2 : 1;
    return LosslessText.encode(whole.substring(0, whole.length() - cut), charset);
  }

  /** The offset of a line, counted from 1, and a column. */
  int offset(int line, int column) {
    return Math.min(text.length(), starts[line - 1] + column);
  }

  int lineStart(int offset) {
    return starts[lineOf(offset)];
  }

  /** Where the line after that of the offset starts. */
  int nextLine(int offset) {
    return starts[lineOf(offset) + 1];
  }

  int column(int offset) {
    return offset - lineStart(offset);
  }

  /** How many spaces and tabs the offset's line starts with. */
  int indentation(int offset) {
    int start = lineStart(offset);
    int at = start;
    while (text.charAt(at) == ' ' || text.charAt(at) == '\t') {
      at++;
    }
    return at - start;
  }

  /**
   * The first character of the offset's line after its indentation; a line feed if the line is
   * blank.
   */
  char firstCharacter(int offset) {
    return text.charAt(lineStart(offset) + indentation(offset));
  }

  /**
   * Where the comment on the offset's line starts, with the spaces before it; else where the line
   * or the range ends. No value may lie in the range.
   */
  int commentStart(int from, int to) {
    int end = Math.min(to, nextLine(from) - 1);
    int at = from;
    while (at < end && text.charAt(at) != '#') {
      at++;
    }
    while (at < end && at > from && text.charAt(at - 1) <= ' ') {
      at--;
    }
    return at;
  }

  private int lineOf(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found : -found - 2;
  }

  private int rawOffset(int offset) {
    int line = lineOf(offset);
    return rawStarts[line] + offset - starts[line];
  }
}
