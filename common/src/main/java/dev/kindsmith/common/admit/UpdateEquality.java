package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The two senses in which a server finds that an update left a value alone. */
final class UpdateEquality {
  private UpdateEquality() {}

  /**
   * For ratcheting. The items of a list with keys may move, and those of a set may not. An object
   * with a field that the schema does not describe always counts as changed.
   */
  static boolean forRatcheting(SchemaCursor place, @Nullable Object value, @Nullable Object old) {
    if (value instanceof Map<?, ?> map && old instanceof Map<?, ?> oldMap) {
      if (place.isResource() || !map.keySet().equals(oldMap.keySet())) {
        return false;
      }
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        SchemaCursor child = place.child(entry.getKey().toString());
        if (!child.isDescribed()
            || !forRatcheting(child, entry.getValue(), oldMap.get(entry.getKey()))) {
          return false;
        }
      }
      return true;
    } else if (place.listType() == ListType.MAP
        && value instanceof List<?> items
        && old instanceof List<?> oldItems) {
      Map<String, @Nullable Object> byKey = byIdentity(place, oldItems);
      for (Object item : items) {
        if (!forRatcheting(place.item(), item, byKey.get(place.identity(item)))) {
          return false;
        }
      }
      return items.size() == oldItems.size();
    }
    return Canonical.same(value, old);
  }

  /**
   * For {@code self == oldSelf}. Items of sets may move too, and times and durations are values.
   */
  static boolean inRule(SchemaCursor place, @Nullable Object value, @Nullable Object old) {
    if (value instanceof Map<?, ?> map && old instanceof Map<?, ?> oldMap) {
      for (Map.Entry<?, ?> entry : map.entrySet()) {
        if (!inRule(
            place.child(entry.getKey().toString()), entry.getValue(), oldMap.get(entry.getKey()))) {
          return false;
        }
      }
      return map.keySet().equals(oldMap.keySet());
    } else if (value instanceof List<?> items && old instanceof List<?> oldItems) {
      boolean inOrder = place.listType() == ListType.ATOMIC;
      Map<String, @Nullable Object> byKey = inOrder ? Map.of() : byIdentity(place, oldItems);
      boolean same = items.size() == oldItems.size();
      for (int i = 0; same && i < items.size(); i++) {
        Object item = items.get(i);
        same =
            inRule(place.item(), item, inOrder ? oldItems.get(i) : byKey.get(place.identity(item)));
      }
      return same;
    } else if (value instanceof String text
        && old instanceof String oldText
        && !text.equals(oldText)) {
      Object meant = TimeFormats.valueAt(place, text);
      return meant != null && meant.equals(TimeFormats.valueAt(place, oldText));
    }
    return Canonical.same(value, old);
  }

  /** The first item with each identity. */
  static Map<String, @Nullable Object> byIdentity(SchemaCursor list, List<?> items) {
    Map<String, @Nullable Object> byKey = new HashMap<>();
    items.forEach(item -> byKey.putIfAbsent(list.identity(item), item));
    return byKey;
  }
}
