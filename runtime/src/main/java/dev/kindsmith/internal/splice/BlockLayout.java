package dev.kindsmith.internal.splice;

import dev.kindsmith.common.yaml.SyntaxNode;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import java.util.List;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a block map or list. An entry owns the comments that stand directly above it at its
 * own indentation, and those directly below it that are indented further.
 */
final class BlockLayout implements EntryLayout {
  private final SplicedText out;
  private final Renderer renderer;
  private final List<Entry> entries;
  private final int column;

  /** Where each entry starts and ends, with its own comments. */
  private final int[] starts;

  private final int[] ends;

  /** Whether the first entry stands on the line of its parent's dash. */
  private final boolean startsAfterDash;

  private boolean isAfterDash;
  private boolean hasKept;
  private int nextSlot;
  private @Nullable String blankLines;

  /** Copies the text from the offset up to the first entry. */
  BlockLayout(SplicedText out, Renderer renderer, SyntaxNode node, int from) {
    this.out = out;
    this.renderer = renderer;
    this.entries = node.entries();
    int first = entries.get(0).start();
    this.column = out.column(first);
    this.startsAfterDash = out.indentation(first) < column;
    this.isAfterDash = startsAfterDash;
    this.starts = new int[entries.size()];
    this.ends = new int[entries.size()];
    for (int i = 0; i < starts.length; i++) {
      starts[i] =
          i == 0 && startsAfterDash ? first : startOf(entries.get(i), i == 0 ? from : ends[i - 1]);
      ends[i] = endOf(entries.get(i));
    }
    out.copy(from, starts[0]);
  }

  private int startOf(Entry entry, int earliest) {
    int start = out.lineStart(entry.start());
    while (start > earliest
        && out.firstCharacter(start - 1) == '#'
        && out.indentation(start - 1) == column) {
      start = out.lineStart(start - 1);
    }
    return start;
  }

  private int endOf(Entry entry) {
    int end = out.nextLine(entry.node().end());
    while (end < out.text.length()
        && out.firstCharacter(end) == '#'
        && out.indentation(end) > column) {
      end = out.nextLine(end);
    }
    return end;
  }

  @Override
  public void keep(int index, int slot, IntSupplier body) {
    copyGapsUpTo(slot);
    if (index == 0 && startsAfterDash) {
      indent();
    } else {
      copyLines(starts[index], entries.get(index).start());
    }
    out.copy(body.getAsInt(), ends[index]);
    hasKept = true;
  }

  @Override
  public void add(Renderer.Part part) {
    out.insert(hasKept ? blankLinesBetweenEntries() : "");
    indent();
    out.insert(renderer.blockEntry(part, column, hasKept ? ends[nextSlot - 1] : starts[0]));
    out.insert(hasKept ? "" : blankLinesBetweenEntries());
  }

  @Override
  public int finish() {
    copyGapsUpTo(ends.length - 1);
    return ends[ends.length - 1];
  }

  private void copyGapsUpTo(int slot) {
    for (; nextSlot <= slot; nextSlot++) {
      if (nextSlot > 0 && !(isAfterDash && gapBefore(nextSlot).isBlank())) {
        copyLines(ends[nextSlot - 1], starts[nextSlot]);
      }
    }
  }

  /** Text that takes the place of the first entry follows the dash, and so needs no indentation. */
  private void copyLines(int from, int to) {
    out.copy(isAfterDash ? from + out.indentation(from) : from, to);
    isAfterDash = false;
  }

  private void indent() {
    out.insert(isAfterDash ? "" : " ".repeat(column));
    isAfterDash = false;
  }

  private String gapBefore(int index) {
    return out.text.substring(ends[index - 1], starts[index]);
  }

  /** If a blank line parts all the entries, one parts a new entry from them too. */
  private String blankLinesBetweenEntries() {
    if (blankLines == null) {
      boolean areParted =
          starts.length > 1
              && IntStream.range(1, starts.length).allMatch(i -> gapBefore(i).equals("\n"));
      blankLines = areParted ? "\n" : "";
    }
    return blankLines;
  }
}
