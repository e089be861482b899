package dev.kindsmith.internal.splice;

import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import java.util.List;
import java.util.function.IntSupplier;

/**
 * The commas, spaces and comments of a map or a list in brackets. Gap {@code i} is the text before
 * entry {@code i}, and the last gap is that before the closing bracket. An entry owns the comment
 * on its own line, and those on the lines directly above it.
 */
final class FlowLayout implements EntryLayout {
  private static final int BRACKET = -1;
  private static final int ADDED = -2;

  private final SplicedText out;
  private final Renderer renderer;
  private final SyntaxNode node;
  private final List<Entry> entries;

  /** What was written last: an old entry by its index, the opening bracket or a new entry. */
  private int previous = BRACKET;

  /** Copies the text from the offset through the opening bracket. There must be an entry. */
  FlowLayout(SplicedText out, Renderer renderer, SyntaxNode node, int from) {
    this.out = out;
    this.renderer = renderer;
    this.node = node;
    this.entries = node.entries();
    out.copy(from, gapStart(0));
  }

  @Override
  public void keep(int index, int slot, IntSupplier body) {
    if (index == previous + 1) {
      out.copy(gapStart(index), gapEnd(index));
    } else {
      separate(index);
    }
    out.copy(body.getAsInt(), gapStart(index + 1));
    previous = index;
  }

  @Override
  public void add(Renderer.Part part) {
    separate(ADDED);
    out.insert(renderer.flowEntry(part, node));
    previous = ADDED;
  }

  @Override
  public int finish() {
    int last = entries.size();
    if (previous == last - 1) {
      return gapStart(last);
    }
    spaceAfterBareColon();
    out.insert(previous != BRACKET && afterComma(last) > gapStart(last) ? "," : "");
    boolean endsLine = copyCommentOfPrevious();
    if (previous != BRACKET || endsLine || lead(last).contains("#")) {
      out.insert(endsLine && !lead(last).startsWith("\n") ? newLine() : "");
      out.copy(leadStart(last), gapEnd(last));
    }
    return gapEnd(last);
  }

  /** Writes what comes between the previous entry and one that did not follow it before. */
  private void separate(int next) {
    spaceAfterBareColon();
    out.insert(previous == BRACKET ? "" : ",");
    boolean endsLine = copyCommentOfPrevious();
    if (next != ADDED && lead(next).contains("#")) {
      out.copy(leadStart(next), gapEnd(next));
      return;
    }
    String model = lead(previous == BRACKET ? 0 : entries.size() - 1);
    if (model.contains("\n")) {
      out.insert(model.substring(model.lastIndexOf('\n')));
    } else if (endsLine) {
      out.insert(newLine());
    } else {
      out.insert(previous != BRACKET && entries.size() == 1 ? renderer.spaceAfterComma() : model);
    }
  }

  /**
   * A key with no value needs a space after its colon, or kubectl takes the colon for a part of the
   * key.
   */
  private void spaceAfterBareColon() {
    out.insert(out.endsWith(':') ? " " : "");
  }

  /** Says whether there was a comment, after which the line must end. */
  private boolean copyCommentOfPrevious() {
    if (previous == ADDED) {
      return false;
    }
    int gap = previous + 1;
    int start = out.commentStart(gapStart(gap), gapEnd(gap));
    int end = Math.min(gapEnd(gap), out.nextLine(start) - 1);
    out.copy(start, end);
    return start < end;
  }

  private String newLine() {
    return "\n" + " ".repeat(out.column(entries.get(0).start()));
  }

  /** The end of a gap: what follows its comma, and the comment of the entry before it. */
  private String lead(int gap) {
    return out.text.substring(leadStart(gap), gapEnd(gap));
  }

  private int leadStart(int gap) {
    int lineEnd = out.nextLine(gapStart(gap)) - 1;
    return Math.max(afterComma(gap), lineEnd < gapEnd(gap) ? lineEnd : 0);
  }

  /** Just past the gap's comma, or its start if it has none. */
  private int afterComma(int gap) {
    for (int at = gapStart(gap); at < gapEnd(gap); at++) {
      if (out.text.charAt(at) == ',') {
        return at + 1;
      } else if (out.text.charAt(at) == '#') {
        at = out.nextLine(at) - 1;
      }
    }
    return gapStart(gap);
  }

  private int gapStart(int gap) {
    return gap == 0 ? node.contentStart() + 1 : entries.get(gap - 1).node().end();
  }

  private int gapEnd(int gap) {
    return gap == entries.size() ? node.end() - 1 : entries.get(gap).start();
  }
}
