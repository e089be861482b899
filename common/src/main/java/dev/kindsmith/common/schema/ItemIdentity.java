package dev.kindsmith.common.schema;

import dev.kindsmith.common.value.Canonical;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What makes two items of a list the same item. */
public final class ItemIdentity {
  private ItemIdentity() {}

  /**
   * An item's key fields in the order of their names, with defaults filled in: a port with no
   * protocol is the TCP one. A key with neither value nor default is left out. With no keys, the
   * item is its own key.
   *
   * @param place the place of the list's items
   */
  public static @Nullable Object key(
      @Nullable Object item, Collection<String> keys, SchemaCursor place) {
    if (keys.isEmpty() || !(item instanceof Map<?, ?> fields)) {
      return item;
    }
    Map<String, Object> key = new TreeMap<>();
    for (String name : keys) {
      Object given = fields.get(name);
      Object value = given != null ? given : place.declaredChild(name).defaultValue();
      if (value != null) {
        key.put(name, value);
      }
    }
    return key;
  }

  /** The {@link #key} as text, by which to find the item in a hash. */
  public static String text(@Nullable Object item, Collection<String> keys, SchemaCursor place) {
    return Canonical.text(key(item, keys, place));
  }
}
