package dev.kindsmith.cel.value;

import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.cel.common.values.NullValue;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** A set, or a list with keys. On the left of {@code ==} or {@code +}, its order does not count. */
public final class KeyedList extends AbstractList<Object> implements RandomAccess {
  private final List<?> items;
  private final List<?> plain;
  private final List<String> keys;

  /**
   * @param plain the same items as the object has them
   * @param keys none for a set
   */
  KeyedList(List<?> items, List<?> plain, List<String> keys) {
    this.items = items;
    this.plain = plain;
    this.keys = keys;
  }

  @Override
  public Object get(int index) {
    return items.get(index);
  }

  @Override
  public int size() {
    return items.size();
  }

  boolean sameAs(List<?> other) {
    if (size() != other.size()) {
      return false;
    }
    Map<Object, Integer> positions = positions();
    for (Object item : other) {
      Integer position = positions.get(identity(item));
      if (position == null || !(keys.isEmpty() || Comparison.equal(get(position), item))) {
        return false;
      }
    }
    return true;
  }

  /** The union of sets; or the list with the other's items in place of those with the same keys. */
  public KeyedList merge(List<?> other) {
    Map<Object, Integer> positions = positions();
    List<Object> merged = new ArrayList<>(items);
    List<@Nullable Object> mergedPlain = new ArrayList<>(plain);
    for (Object item : other) {
      Integer position =
          keys.isEmpty()
              ? positions.putIfAbsent(identity(item), merged.size())
              : positions.get(identity(item));
      if (position == null) {
        merged.add(item);
        mergedPlain.add(item);
      } else if (!keys.isEmpty()) {
        merged.set(position, item);
      }
    }
    return new KeyedList(merged, mergedPlain, keys);
  }

  private Map<Object, Integer> positions() {
    Map<Object, Integer> positions = new HashMap<>();
    for (int i = 0; i < plain.size(); i++) {
      positions.put(identity(plain.get(i)), i);
    }
    return positions;
  }

  /**
   * A server looks a rule's value up among the items as they are stored. So it never finds a
   * timestamp in a set, fails on a set of objects, and misses a key whose name needs escaping.
   */
  private Object identity(@Nullable Object item) {
    Object stored = item instanceof MapReading reading ? reading.plain() : item;
    if (!keys.isEmpty()) {
      return Canonical.text(
          keys.stream()
              .map(key -> Trees.at(stored, Objects.requireNonNullElse(CelNames.escape(key), key)))
              .toList());
    } else if (stored instanceof Map<?, ?> || stored instanceof List<?>) {
      throw new CelInvalidArgumentException(
          "a server cannot compare or join sets of objects or lists");
    }
    return stored instanceof Integer number
        ? (Object) number.longValue()
        : Objects.requireNonNullElse(stored, NullValue.NULL_VALUE);
  }
}
