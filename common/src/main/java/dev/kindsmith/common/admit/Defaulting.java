package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a server does before it validates: it drops the nulls that it may not store, and fills in
 * defaults.
 */
final class Defaulting {
  // The default of a recursive type may ask for itself.
  private final Set<SchemaCursor> beingFilled = new HashSet<>();

  /** A copy of the value as the server would go on to validate it. */
  @Nullable Object apply(SchemaCursor place, @Nullable Object value) {
    if (value == null) {
      return place.keepsNull() ? null : defaultOf(place);
    } else if (place.is(ValueKind.LIST) && value instanceof List<?> list) {
      List<@Nullable Object> items = new ArrayList<>(list.size());
      for (Object item : list) {
        items.add(apply(place.item(), item));
      }
      return items;
    } else if (!(value instanceof Map<?, ?>)
        || !(place.is(ValueKind.MAP) || place.struct() != null)) {
      return value;
    }
    Map<String, @Nullable Object> copy = new LinkedHashMap<>(Trees.object(value));
    for (String key :
        place.is(ValueKind.MAP) ? Trees.object(value).keySet() : place.fields().keySet()) {
      SchemaCursor child = place.child(key);
      Object filled = copy.containsKey(key) ? apply(child, copy.get(key)) : defaultOf(child);
      if (filled != null) {
        copy.put(key, filled);
      } else if (!child.keepsNull()) {
        copy.remove(key);
      }
    }
    return copy;
  }

  private @Nullable Object defaultOf(SchemaCursor place) {
    Object given = place.defaultValue();
    if (given == null || !beingFilled.add(place)) {
      return null;
    }
    Object value = apply(place, given);
    beingFilled.remove(place);
    return value;
  }
}
