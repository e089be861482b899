package dev.kindsmith.internal.store;

import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.Spelled;
import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.Spliterator;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable, ordered map from strings to stored values, which may be null. */
public final class FrozenMap<V extends @Nullable Object> extends AbstractMap<String, V> {
  /** Up to this size, a scan is as fast as a hash and needs no index. */
  static final int SCAN_LIMIT = 8;

  private static final FrozenMap<?> EMPTY = new FrozenMap<>(Slots.NONE, false);

  /** Keys at even positions, each followed by its value. */
  public final @Nullable Object[] stored;

  private volatile @Nullable Map<String, Integer> positions;

  /** Whether this map of a Patch holds only the keys that were put or removed. */
  public final boolean isPartial;

  private FrozenMap(@Nullable Object[] stored, boolean isPartial) {
    this.stored = stored;
    this.isPartial = isPartial;
  }

  @SuppressWarnings("unchecked") // It has no values.
  static <V extends @Nullable Object> FrozenMap<V> empty() {
    return (FrozenMap<V>) EMPTY;
  }

  /** Takes ownership of the array, whose keys must be distinct strings. */
  public static <V extends @Nullable Object> FrozenMap<V> wrap(@Nullable Object[] stored) {
    return wrap(stored, false);
  }

  /** Takes ownership of the array, whose keys must be distinct strings. */
  public static <V extends @Nullable Object> FrozenMap<V> wrap(
      @Nullable Object[] stored, boolean isPartial) {
    return stored.length == 0 && !isPartial ? empty() : new FrozenMap<>(stored, isPartial);
  }

  /** A map's keys and values as stored, so that a frozen map keeps its spellings. Do not modify. */
  public static @Nullable Object[] storedEntries(Map<?, ?> map) {
    if (map instanceof FrozenMap<?> frozen) {
      return frozen.stored;
    }
    List<@Nullable Object> flat = new ArrayList<>(map.size() * 2);
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      if (!(entry.getKey() instanceof String)) {
        throw new Mismatch("expected string keys, but found " + Mismatch.describe(entry.getKey()));
      }
      flat.add(entry.getKey());
      flat.add(entry.getValue());
    }
    return flat.toArray();
  }

  /**
   * As {@link #storedEntries}, for a user's map. One that does not declare an order is sorted:
   * {@code Map.of} has another order in each run, which would change manifests and checksums for
   * nothing.
   */
  public static @Nullable Object[] orderedEntries(Map<?, ?> map) {
    @Nullable Object[] entries = storedEntries(map);
    if (entries.length <= 2
        || map instanceof SortedMap<?, ?>
        || map.entrySet().spliterator().hasCharacteristics(Spliterator.ORDERED)) {
      return entries;
    }
    Map<String, @Nullable Object> sorted = new TreeMap<>();
    for (int i = 0; i < entries.length; i += 2) {
      sorted.put(keyAt(entries, i), entries[i + 1]);
    }
    return storedEntries(sorted);
  }

  public static String keyAt(@Nullable Object[] stored, int position) {
    return (String) Objects.requireNonNull(stored[position]);
  }

  /** The stored value, or {@link Slots#ABSENT}. */
  public @Nullable Object stored(@Nullable Object key) {
    if (size() <= SCAN_LIMIT) {
      for (int i = 0; i < stored.length; i += 2) {
        if (keyAt(stored, i).equals(key)) {
          return stored[i + 1];
        }
      }
      return Slots.ABSENT;
    }
    Map<String, Integer> index = positions;
    if (index == null) {
      index = new HashMap<>();
      for (int i = 0; i < stored.length; i += 2) {
        index.put(keyAt(stored, i), i + 1);
      }
      positions = index;
    }
    Integer position = index.get(key);
    return position == null ? Slots.ABSENT : stored[position];
  }

  @Override
  public int size() {
    return stored.length / 2;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return stored(key) != Slots.ABSENT;
  }

  @Override
  @SuppressWarnings("unchecked") // The table fixes the type.
  public @Nullable V get(@Nullable Object key) {
    Object found = stored(key);
    return found == Slots.ABSENT ? null : (V) Spelled.valueOf(found);
  }

  @Override
  public Set<Entry<String, V>> entrySet() {
    return new EntrySet<>(stored) {
      @Override
      @SuppressWarnings("unchecked") // The table fixes the type.
      protected @Nullable V expose(@Nullable Object value) {
        return (V) Spelled.valueOf(value);
      }
    };
  }
}
