package dev.kindsmith.common.value;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A step of a path that finds a list's item by its keys, as in {@code ports[port=53,protocol=UDP]}.
 *
 * @param values each key's value as text, in the order of the names. The empty name stands for the
 *     item itself, as in a set's {@code finalizers[=example.com/backup]}.
 */
public record ItemKey(Map<String, String> values) {
  /** Takes a sorted copy. */
  public ItemKey {
    values = Collections.unmodifiableMap(new TreeMap<>(values));
  }

  /** The step for an item's key fields; or, given any other value, for a set's item. */
  public static ItemKey of(@Nullable Object key) {
    Map<String, String> values = new HashMap<>();
    if (key instanceof Map<?, ?> fields) {
      fields.forEach((name, value) -> values.put(name.toString(), String.valueOf(value)));
    } else {
      values.put("", String.valueOf(key));
    }
    return new ItemKey(values);
  }

  /** Whether the item has these values. */
  public boolean matches(@Nullable Object item) {
    for (Map.Entry<String, String> key : values.entrySet()) {
      Object found = key.getKey().isEmpty() ? item : Trees.at(item, key.getKey());
      if (found == null || !found.toString().equals(key.getValue())) {
        return false;
      }
    }
    return true;
  }
}
