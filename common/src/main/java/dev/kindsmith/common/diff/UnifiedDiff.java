package dev.kindsmith.common.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.ChangeDelta;
import com.github.difflib.patch.Chunk;
import com.github.difflib.patch.DeltaType;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The difference between two versions of a file, as {@code git apply} and {@code patch} take it.
 */
public final class UnifiedDiff {
  private static final int CONTEXT_LINES = 3;

  private UnifiedDiff() {}

  /**
   * The diff of one file, whose path has slashes. A carriage return counts as a part of its line.
   */
  public static String of(String path, String before, String after) {
    List<String> old = lines(before);
    List<String> now = lines(after);
    int[] partners = partners(old, now);
    Patch<String> patch = new Patch<>();
    for (int from = 0, to = 0, end = 0; end <= now.size(); end++) {
      int partner = end == now.size() ? old.size() : partners[end];
      if (partner >= 0) {
        if (from < partner || to < end) {
          patch.addDelta(
              new ChangeDelta<>(
                  new Chunk<>(from, old.subList(from, partner)),
                  new Chunk<>(to, now.subList(to, end))));
        }
        from = partner + 1;
        to = end + 1;
      }
    }
    return UnifiedDiffUtils.generateUnifiedDiff(
            fileName("a/" + path), fileName("b/" + path), old, patch, CONTEXT_LINES)
        .stream()
        .map(line -> line + "\n")
        .collect(Collectors.joining());
  }

  /**
   * For each new line, the index of the old one that it is, or -1. The library's time grows with
   * the square of the changes. So it gets only the stretches between lines that occur once in both
   * texts, and of those only the lines that the other text has at all.
   */
  private static int[] partners(List<String> old, List<String> now) {
    Map<String, Integer> inOld = counts(old);
    Map<String, Integer> inNew = counts(now);
    int[] partners = Alignment.of(uniqueLines(old, inOld, "\n-"), uniqueLines(now, inNew, "\n+"));
    for (int from = 0, to = 0, end = 0; end <= now.size(); end++) {
      int partner = end == now.size() ? old.size() : partners[end];
      if (partner >= 0) {
        int[] left =
            IntStream.range(from, partner).filter(i -> inNew.containsKey(old.get(i))).toArray();
        int[] right = IntStream.range(to, end).filter(i -> inOld.containsKey(now.get(i))).toArray();
        for (AbstractDelta<String> delta :
            DiffUtils.diff(linesAt(left, old), linesAt(right, now), /* includeEqualParts= */ true)
                .getDeltas()) {
          for (int i = 0; delta.getType() == DeltaType.EQUAL && i < delta.getSource().size(); i++) {
            partners[right[delta.getTarget().getPosition() + i]] =
                left[delta.getSource().getPosition() + i];
          }
        }
        from = partner + 1;
        to = end + 1;
      }
    }
    return partners;
  }

  private static List<String> lines(String text) {
    List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
    String last = lines.remove(lines.size() - 1);
    if (!last.isEmpty()) {
      lines.add(last + "\n\\ No newline at end of file");
    }
    return lines;
  }

  /** The lines, with a text that matches nothing in place of each that occurs more than once. */
  private static List<String> uniqueLines(
      List<String> lines, Map<String, Integer> counts, String unmatched) {
    return lines.stream().map(line -> counts.getOrDefault(line, 0) > 1 ? unmatched : line).toList();
  }

  private static Map<String, Integer> counts(List<String> lines) {
    return lines.stream().collect(Collectors.toMap(line -> line, line -> 1, Integer::sum));
  }

  private static List<String> linesAt(int[] indexes, List<String> lines) {
    return IntStream.of(indexes).mapToObj(lines::get).toList();
  }

  /** Git reads a name in quotes with C's escapes, and a tab ends a bare name that has spaces. */
  private static String fileName(String path) {
    if (path.chars().noneMatch(c -> c < ' ' || c == '"' || c == '\\')) {
      return path.contains(" ") ? path + "\t" : path;
    }
    return path.chars()
        .mapToObj(
            c -> c < ' ' || c == '"' || c == '\\' ? "\\%03o".formatted(c) : Character.toString(c))
        .collect(Collectors.joining("", "\"", "\""));
  }
}
