package dev.kindsmith.common.diff;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs up the items that two lists have in common and in the same order, in n log n time. */
public final class Alignment {
  private Alignment() {}

  /** For each item after, the index of its partner before, or -1. Partners only ever go up. */
  public static int[] of(List<String> before, List<String> after) {
    int[] partners = new int[after.size()];
    int shorter = Math.min(before.size(), after.size());
    // The common ends go first, so that repeated values are not paired across the edit.
    int head = 0;
    while (head < shorter && before.get(head).equals(after.get(head))) {
      partners[head] = head;
      head++;
    }
    int beforeEnd = before.size();
    int afterEnd = after.size();
    while (Math.min(beforeEnd, afterEnd) > head
        && before.get(beforeEnd - 1).equals(after.get(afterEnd - 1))) {
      partners[--afterEnd] = --beforeEnd;
    }
    Map<String, Deque<Integer>> unpaired = new HashMap<>();
    for (int i = head; i < beforeEnd; i++) {
      unpaired.computeIfAbsent(before.get(i), unused -> new ArrayDeque<>(1)).add(i);
    }
    for (int i = head; i < afterEnd; i++) {
      Deque<Integer> places = unpaired.get(after.get(i));
      partners[i] = places == null || places.isEmpty() ? -1 : places.remove();
    }
    return longestRise(partners);
  }

  private static int[] longestRise(int[] partners) {
    int[] lowestEnd = new int[partners.length];
    int[] endsAt = new int[partners.length];
    int[] previous = new int[partners.length];
    int longest = 0;
    for (int i = 0; i < partners.length; i++) {
      if (partners[i] >= 0) {
        int length = -Arrays.binarySearch(lowestEnd, 0, longest, partners[i]) - 1;
        lowestEnd[length] = partners[i];
        endsAt[length] = i;
        previous[i] = length == 0 ? -1 : endsAt[length - 1];
        longest = Math.max(longest, length + 1);
      }
    }
    int[] kept = new int[partners.length];
    Arrays.fill(kept, -1);
    for (int i = longest == 0 ? -1 : endsAt[longest - 1]; i >= 0; i = previous[i]) {
      kept[i] = partners[i];
    }
    return kept;
  }
}
