package dev.kindsmith.common.diff;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which item of an old list each item of a new one was. Callers pair them by their surest sign
 * first.
 */
public final class ItemPairing {
  /** The origin of an item that has no partner. */
  public static final int NEW = -1;

  private final List<?> before;
  private final List<?> after;
  private final int[] origins;
  private final boolean[] isTaken;

  public ItemPairing(List<?> before, List<?> after) {
    this.before = before;
    this.after = after;
    this.origins = new int[after.size()];
    this.isTaken = new boolean[before.size()];
    Arrays.fill(origins, NEW);
  }

  /**
   * For each new item, the index of its old one or {@link #NEW}. Later pairings show in the array.
   */
  public int[] origins() {
    return origins;
  }

  /** Whether neither the new item nor the old one has a partner yet. */
  public boolean isFree(int index, int old) {
    return origins[index] == NEW && !isTaken[old];
  }

  /** The old items that have no partner yet. */
  public Stream<@Nullable Object> freeBefore() {
    return IntStream.range(0, before.size()).filter(old -> !isTaken[old]).mapToObj(before::get);
  }

  /** The new items that have no partner yet. */
  public Stream<@Nullable Object> freeAfter() {
    return IntStream.range(0, after.size()).filter(i -> origins[i] == NEW).mapToObj(after::get);
  }

  public void pair(int index, int old) {
    origins[index] = old;
    isTaken[old] = true;
  }

  /**
   * Pairs the free items whose signs are equal, in order. An item whose sign is null stays free.
   */
  public void pairBy(Function<@Nullable Object, @Nullable String> sign) {
    pairBy(sign, sign);
  }

  /** As {@link #pairBy(Function)}, with another sign for each list. */
  public void pairBy(
      Function<@Nullable Object, @Nullable String> signBefore,
      Function<@Nullable Object, @Nullable String> signAfter) {
    Map<@Nullable String, Deque<Integer>> free = new HashMap<>();
    for (int old = 0; old < before.size(); old++) {
      if (!isTaken[old]) {
        free.computeIfAbsent(signBefore.apply(before.get(old)), unused -> new ArrayDeque<>(1))
            .add(old);
      }
    }
    free.remove(null);
    for (int i = 0; i < origins.length; i++) {
      Deque<Integer> candidates =
          origins[i] == NEW ? free.get(signAfter.apply(after.get(i))) : null;
      if (candidates != null && !candidates.isEmpty()) {
        pair(i, candidates.remove());
      }
    }
  }
}
