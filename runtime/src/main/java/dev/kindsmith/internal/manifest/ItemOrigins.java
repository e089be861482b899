package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.splice.EditedList;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Works out which item of an old list each item of a new one was, so that it keeps its text and its
 * comments.
 */
final class ItemOrigins {
  private final List<?> before;
  private final List<?> after;
  private final SchemaCursor list;
  private final int[] origins;
  private final boolean[] isTaken;

  private ItemOrigins(List<?> before, List<?> after, SchemaCursor list) {
    this.before = before;
    this.after = after;
    this.list = list;
    this.origins = new int[after.size()];
    this.isTaken = new boolean[before.size()];
    Arrays.fill(origins, EditedList.NEW);
  }

  /** For each item after, its index before or {@link EditedList#NEW}. */
  static int[] of(List<?> before, List<?> after, SchemaCursor list) {
    ItemOrigins search = new ItemOrigins(before, after, list);
    if (search.hasTheSameNamesInOrder()) {
      return IntStream.range(0, after.size()).toArray();
    }
    search.pairInPlace();
    search.pairBy(Canonical::text);
    search.pairBy(search::nameOf);
    search.pairWhatTookAnothersPlace();
    return search.origins;
  }

  /** The usual case, which needs no look at the items' contents. A list may repeat a name. */
  private boolean hasTheSameNamesInOrder() {
    List<@Nullable String> names = before.stream().map(this::nameOf).toList();
    return !names.contains(null)
        && new HashSet<>(names).size() == names.size()
        && names.equals(after.stream().map(this::nameOf).toList());
  }

  /**
   * Pairs the equal items at both ends, and in lists of one length those at one index. A repeated
   * value, as among a container's args, is then not taken for one that moved.
   */
  private void pairInPlace() {
    int shift = before.size() - after.size();
    int shorter = Math.min(before.size(), after.size());
    for (int i = 0; i < shorter; i++) {
      if (Canonical.same(before.get(i), after.get(i))) {
        pair(i, i);
      } else if (shift != 0) {
        break;
      }
    }
    for (int i = after.size() - 1;
        i >= after.size() - shorter
            && isFree(i, i + shift)
            && Canonical.same(before.get(i + shift), after.get(i));
        i--) {
      pair(i, i + shift);
    }
  }

  private void pairBy(Function<@Nullable Object, @Nullable String> key) {
    Map<@Nullable String, Deque<Integer>> free = new HashMap<>();
    for (int old = 0; old < before.size(); old++) {
      if (!isTaken[old]) {
        free.computeIfAbsent(key.apply(before.get(old)), unused -> new ArrayDeque<>(1)).add(old);
      }
    }
    free.remove(null);
    for (int i = 0; i < origins.length; i++) {
      Deque<Integer> candidates =
          origins[i] == EditedList.NEW ? free.get(key.apply(after.get(i))) : null;
      if (candidates != null && !candidates.isEmpty()) {
        pair(i, candidates.remove());
      }
    }
  }

  /**
   * An item that stands where one has gone is that one, changed, unless it has another name and
   * nothing else in common.
   */
  private void pairWhatTookAnothersPlace() {
    for (int i = 0, old = 0; i < origins.length; i++) {
      if (old < before.size() && isFree(i, old) && mayBeOne(before.get(old), after.get(i))) {
        pair(i, old);
      }
      old = origins[i] == EditedList.NEW ? old : origins[i] + 1;
    }
  }

  private boolean mayBeOne(@Nullable Object old, @Nullable Object item) {
    Map<String, @Nullable Object> fields = Trees.object(old);
    return nameOf(old) == null
        || (fields.size() == 1 && Trees.object(item).size() == 1)
        || Trees.object(item).entrySet().stream()
            .anyMatch(field -> Canonical.same(fields.get(field.getKey()), field.getValue()));
  }

  /** The item's list keys or else its name, or null if it has neither. */
  private @Nullable String nameOf(@Nullable Object item) {
    return !list.listKeys().isEmpty()
        ? list.identity(item)
        : Trees.at(item, "name") instanceof String name ? name : null;
  }

  private boolean isFree(int index, int old) {
    return origins[index] == EditedList.NEW && !isTaken[old];
  }

  private void pair(int index, int old) {
    origins[index] = old;
    isTaken[old] = true;
  }
}
