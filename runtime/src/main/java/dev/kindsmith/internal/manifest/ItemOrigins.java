package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.diff.ItemPairing;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
  private final ItemPairing pairing;

  private ItemOrigins(List<?> before, List<?> after, SchemaCursor list) {
    this.before = before;
    this.after = after;
    this.list = list;
    this.pairing = new ItemPairing(before, after);
  }

  /** For each item after, its index before or {@link ItemPairing#NEW}. */
  static int[] of(List<?> before, List<?> after, SchemaCursor list) {
    ItemOrigins search = new ItemOrigins(before, after, list);
    if (search.hasTheSameNamesInOrder()) {
      return IntStream.range(0, after.size()).toArray();
    }
    search.pairInPlace();
    search.pairing.pairBy(Canonical::text);
    search.pairing.pairBy(search::nameOf);
    search.pairWhatTookAnothersPlace();
    return search.pairing.origins();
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
        pairing.pair(i, i);
      } else if (shift != 0) {
        break;
      }
    }
    for (int i = after.size() - 1;
        i >= after.size() - shorter
            && pairing.isFree(i, i + shift)
            && Canonical.same(before.get(i + shift), after.get(i));
        i--) {
      pairing.pair(i, i + shift);
    }
  }

  /**
   * An item that stands where one has gone is that one, changed, unless it has another name and
   * nothing else in common.
   */
  private void pairWhatTookAnothersPlace() {
    int[] origins = pairing.origins();
    for (int i = 0, old = 0; i < origins.length; i++) {
      if (old < before.size()
          && pairing.isFree(i, old)
          && mayBeOne(before.get(old), after.get(i))) {
        pairing.pair(i, old);
      }
      old = origins[i] == ItemPairing.NEW ? old : origins[i] + 1;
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
}
