package dev.kindsmith.internal.patch;

import dev.kindsmith.common.admit.Unions;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ListType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.DeletionMarks;
import dev.kindsmith.internal.bind.Plain;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lays a user's override over an object. Neither tree is modified. */
public final class Overlay {
  private Overlay() {}

  /** The base with the override's values. */
  public static Map<String, @Nullable Object> of(
      @Nullable Object base, @Nullable Object override, SchemaCursor top) {
    return object(base, override, top, SchemaCursor.UNKNOWN, ValuePath.TOP);
  }

  /** The list is the one that the object is an item of, if any. */
  private static Map<String, @Nullable Object> object(
      @Nullable Object base,
      @Nullable Object override,
      SchemaCursor place,
      SchemaCursor list,
      ValuePath path) {
    Map<String, @Nullable Object> changes = new LinkedHashMap<>(Trees.object(override));
    Map<String, @Nullable Object> result =
        new LinkedHashMap<>(
            Trees.object(
                place.has(Facet.REPLACE) && !PartialLists.hasPartialPart(override) ? null : base));
    new Unions(place, list)
        .displacedBy(changes, result.keySet(), result.get(Unions.DISCRIMINATOR))
        .forEach(result::remove);
    for (Map.Entry<String, @Nullable Object> change : changes.entrySet()) {
      String name = change.getKey();
      if (place.is(ValueKind.STRUCT) && Directives.isDirective(name)) {
        deleteValues(result, name, change.getValue(), place, path);
      } else if (change.getValue() == null) {
        result.remove(name);
      } else {
        SchemaCursor child = place.declaredChild(name);
        result.put(name, value(result.get(name), change.getValue(), child, path.then(name)));
      }
    }
    return result;
  }

  private static @Nullable Object value(
      @Nullable Object base, @Nullable Object override, SchemaCursor place, ValuePath path) {
    if (override instanceof Map<?, ?>) {
      return object(base, override, place, SchemaCursor.UNKNOWN, path);
    } else if (!(override instanceof List<?>) || !place.is(ValueKind.LIST)) {
      return override;
    } else if (place.listType() != ListType.ATOMIC) {
      return items(Trees.array(base), Trees.array(override), place, path);
    }
    // A whole list replaces the base's, and a partial one follows it. Their items are patches too,
    // whose removals must not stay as nulls.
    List<@Nullable Object> items =
        new ArrayList<>(Trees.array(Plain.isPartial(override) ? base : null));
    for (Object item : Trees.array(override)) {
      items.add(value(null, item, place.item(), path.then(items.size())));
    }
    return items;
  }

  private static List<@Nullable Object> items(
      List<@Nullable Object> base, List<?> overrides, SchemaCursor list, ValuePath path) {
    Set<String> deleted = new HashSet<>();
    for (int i = 0; i < overrides.size(); i++) {
      requireKeys(overrides.get(i), list, path.then(i));
      if (DeletionMarks.isDeletion(overrides.get(i))) {
        deleted.add(list.identity(overrides.get(i)));
      }
    }
    List<@Nullable Object> result = new ArrayList<>();
    // A built-in list may repeat a key, and an override must then reach the item that counts.
    Map<String, Integer> lastPositions = new HashMap<>();
    for (Object item : base) {
      String identity = list.identity(item);
      if (!deleted.contains(identity)) {
        lastPositions.put(identity, result.size());
        result.add(item);
      }
    }
    for (int i = 0; i < overrides.size(); i++) {
      Object item = overrides.get(i);
      if (!DeletionMarks.isDeletion(item)) {
        int position = lastPositions.computeIfAbsent(list.identity(item), unused -> result.size());
        if (position == result.size()) {
          result.add(null);
        }
        result.set(
            position,
            item instanceof Map<?, ?>
                ? object(result.get(position), item, list.item(), list, path.then(i))
                : item);
      }
    }
    return result;
  }

  private static void requireKeys(@Nullable Object item, SchemaCursor list, ValuePath path) {
    List<String> absent =
        list.listKeys().stream().filter(key -> Trees.at(list.keyOf(item), key) == null).toList();
    for (String key : absent) {
      if (absent.size() == list.listKeys().size()
          || list.item().declaredChild(key).has(Facet.REQUIRED)) {
        throw Inexpressible.at(path, "needs its " + key + ", by which an overlay finds the item.");
      }
    }
  }

  private static void deleteValues(
      Map<String, @Nullable Object> object,
      String directive,
      @Nullable Object values,
      SchemaCursor place,
      ValuePath path) {
    if (!directive.startsWith(DeletionMarks.FROM_SET)) {
      throw Inexpressible.at(
          path,
          "has the directive "
              + directive
              + ", which only a strategic merge patch follows. Use"
              + " PatchBody.applyTo.");
    }
    String name = directive.substring(DeletionMarks.FROM_SET.length());
    SchemaCursor set = place.declaredChild(name);
    Set<String> deleted = new HashSet<>();
    Trees.array(values).forEach(value -> deleted.add(set.identity(value)));
    if (object.get(name) instanceof List<?> items) {
      object.put(
          name, items.stream().filter(item -> !deleted.contains(set.identity(item))).toList());
    }
  }
}
