package dev.kindsmith.common.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a stream's text into the pieces that are parsed one at a time, so that memory follows the
 * largest document. kubectl too cuts at separator lines before any YAML parser sees the text.
 */
final class Pieces {
  private static final String SEPARATOR = "---";

  /**
   * Text is gathered in blocks of this size, since one growing buffer would need twice its length.
   */
  private static final int BLOCK = 1 << 16;

  private final NormalText text;
  private final List<String> blocks = new ArrayList<>();
  private final StringBuilder block = new StringBuilder();
  private int line = 1;
  private int firstLine = 1;
  private int column;
  private int firstColumn;
  private boolean isAtSeparator;
  private boolean hasEnded;

  /** The JSON objects that are open. */
  private int depth;

  Pieces(InputStream in) throws IOException {
    this.text = new NormalText(in);
  }

  boolean hasEnded() {
    return hasEnded;
  }

  /** Whether the first characters are those of a JSON object. It must be asked first. */
  boolean startsLikeJson() throws IOException {
    if (afterSpace() != '{') {
      return false;
    }
    take();
    depth = 1;
    return afterSpace() == '"' || text.peek(0) == '}';
  }

  private int afterSpace() throws IOException {
    while (text.peek(0) == ' ' || text.peek(0) == '\n' || text.peek(0) == '\t') {
      take();
    }
    return text.peek(0);
  }

  /**
   * Reads on to the next separator line or to the end, and gives all since {@link #drop}.
   *
   * @param stopsAtBrace whether to stop sooner, at the brace that closes a JSON object
   */
  Source extend(boolean stopsAtBrace) throws IOException {
    boolean isInString = false;
    while (!isAtSeparator && text.peek(0) >= 0) {
      isAtSeparator = column == 0 && text.startsWith(SEPARATOR);
      int next = isAtSeparator ? 0 : take();
      if (next == '\\' && isInString && text.peek(0) >= 0) {
        take();
      } else if (next == '"' && stopsAtBrace) {
        isInString = !isInString;
      } else if (!isInString && next == '{') {
        depth++;
      } else if (!isInString && next == '}' && --depth <= 0 && stopsAtBrace) {
        break;
      }
    }
    blocks.add(block.toString());
    block.setLength(0);
    return Source.of(
        blocks.size() == 1 ? blocks.get(0) : String.join("", blocks),
        new Document.Extent(firstLine, firstColumn, line, column, stopsAtBrace));
  }

  /** Forgets the piece, and passes its separator. Gives the error in that line, if there is one. */
  @Nullable YamlException drop() throws IOException {
    YamlException error = null;
    blocks.clear();
    if (isAtSeparator) {
      int separatorLine = line;
      while (line == separatorLine && text.peek(0) >= 0) {
        take();
      }
      String rest = (String.join("", blocks) + block).substring(SEPARATOR.length()).strip();
      if (!rest.isEmpty() && !rest.startsWith("#")) {
        error =
            new YamlException(
                separatorLine,
                "A line that starts with --- separates documents; only a comment may follow.");
      }
    }
    blocks.clear();
    block.setLength(0);
    isAtSeparator = false;
    depth = 0;
    firstLine = line;
    firstColumn = column;
    hasEnded = text.peek(0) < 0;
    return error;
  }

  private int take() throws IOException {
    char next = text.take();
    column = next == '\n' ? 0 : column + 1;
    line += column == 0 ? 1 : 0;
    if (block.append(next).length() == BLOCK) {
      blocks.add(block.toString());
      block.setLength(0);
    }
    return next;
  }
}
