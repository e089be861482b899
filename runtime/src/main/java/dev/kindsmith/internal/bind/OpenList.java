package dev.kindsmith.internal.bind;

import dev.kindsmith.internal.store.Slots;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The items of a list in a builder, which are found by key without a scan. */
final class OpenList {
  /** A removed item leaves {@link Slots#ABSENT} behind, so that the others keep their places. */
  private final List<@Nullable Object> places;

  private final Function<@Nullable Object, String> identity;
  private boolean hasGaps;

  /** Made when an item is first asked for by key. A built-in list may repeat a key. */
  private @Nullable Map<String, NavigableSet<Integer>> byIdentity;

  OpenList(@Nullable Object[] items, Function<@Nullable Object, String> identity) {
    this.places = new ArrayList<>(Arrays.asList(items));
    this.identity = identity;
  }

  /** The items in order. Do not modify. */
  List<@Nullable Object> items() {
    if (hasGaps) {
      places.removeIf(item -> item == Slots.ABSENT);
      hasGaps = false;
      byIdentity = null;
    }
    return places;
  }

  /**
   * The last item with the identity, which is the one that counts in a container's env; or null.
   */
  @Nullable Object find(String wanted) {
    NavigableSet<Integer> found = placesOf(wanted);
    return found.isEmpty() ? null : places.get(found.last());
  }

  void add(@Nullable Object item) {
    places.add(item);
    note(places.size() - 1);
  }

  void set(int position, Object item) {
    if (position < items().size()) {
      replace(position, item);
    }
  }

  /** Replaces what {@link #find} gives, or else appends. */
  void put(String wanted, Object item) {
    NavigableSet<Integer> found = placesOf(wanted);
    if (found.isEmpty()) {
      add(item);
    } else {
      replace(found.last(), item);
    }
  }

  /** Drops every item with the identity. */
  void remove(String wanted) {
    NavigableSet<Integer> found = placesOf(wanted);
    found.forEach(place -> places.set(place, Slots.ABSENT));
    hasGaps |= !found.isEmpty();
    found.clear();
  }

  private void replace(int place, Object item) {
    if (byIdentity != null) {
      placesOf(identity.apply(places.get(place))).remove(place);
    }
    places.set(place, item);
    note(place);
  }

  private void note(int place) {
    if (byIdentity != null) {
      placesOf(identity.apply(places.get(place))).add(place);
    }
  }

  private NavigableSet<Integer> placesOf(String wanted) {
    Map<String, NavigableSet<Integer>> index = byIdentity;
    if (index == null) {
      index = new HashMap<>();
      byIdentity = index;
      for (int place = 0; place < places.size(); place++) {
        note(place);
      }
    }
    return index.computeIfAbsent(wanted, unused -> new TreeSet<>());
  }
}
