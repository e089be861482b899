package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Canonical;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The paths at which two values differ. Added and removed values count with all their parts. */
record FieldChanges(FieldSet added, FieldSet modified, FieldSet removed) {
  static FieldChanges between(@Nullable Object before, @Nullable Object after, MergeLayout layout) {
    return compare(Collections.singletonList(before), Collections.singletonList(after), layout);
  }

  /** The paths that the writer takes from their owners. */
  FieldSet written() {
    return added.union(modified);
  }

  /**
   * Each side has the values at one path: none, one, or several items that share a key. Those have
   * no parts, and count as a value of another sort than a lone item.
   */
  private static FieldChanges compare(
      List<@Nullable Object> before, List<@Nullable Object> after, MergeLayout layout) {
    Map<FieldStep, List<@Nullable Object>> had = partsOf(before, layout);
    Map<FieldStep, List<@Nullable Object>> has = partsOf(after, layout);
    SortedMap<FieldStep, FieldSet> added = new TreeMap<>();
    SortedMap<FieldStep, FieldSet> modified = new TreeMap<>();
    SortedMap<FieldStep, FieldSet> removed = new TreeMap<>();
    Set<FieldStep> steps = new HashSet<>(had.keySet());
    steps.addAll(has.keySet());
    for (FieldStep step : steps) {
      FieldChanges below =
          compare(
              had.getOrDefault(step, List.of()),
              has.getOrDefault(step, List.of()),
              layout.at(step));
      added.put(step, below.added);
      modified.put(step, below.modified);
      removed.put(step, below.removed);
    }
    boolean stays = Math.min(before.size(), 2) == Math.min(after.size(), 2);
    boolean isLeafChange =
        (had.isEmpty() && has.isEmpty()) || isWhole(before, layout) || isWhole(after, layout);
    return new FieldChanges(
        new FieldSet(!stays && !after.isEmpty(), added),
        new FieldSet(stays && isLeafChange && !Canonical.same(before, after), modified),
        new FieldSet(!stays && !before.isEmpty(), removed));
  }

  private static Map<FieldStep, List<@Nullable Object>> partsOf(
      List<@Nullable Object> values, MergeLayout layout) {
    return values.size() == 1 ? layout.parts(values.get(0)) : Map.of();
  }

  /** A null is not whole: beside a value with parts, it is an empty one. */
  private static boolean isWhole(List<@Nullable Object> values, MergeLayout layout) {
    return values.size() == 1 && values.get(0) != null && !layout.divides(values.get(0));
  }
}
