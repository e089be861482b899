package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts remembered values back, at the places that nobody has edited since. */
final class Restoration {
  /** The items of each list by id, as they were before anything was put back. */
  private final IdentityHashMap<Object, Map<String, @Nullable Object>> itemsById =
      new IdentityHashMap<>();

  private final List<Runnable> changes = new ArrayList<>();

  private Restoration() {}

  /** A changed copy of the object. */
  static Map<String, @Nullable Object> of(
      SchemaCursor top, Map<String, @Nullable Object> object, List<Remainder> remainders) {
    Map<String, @Nullable Object> copy = Trees.copyObject(object);
    Restoration restoration = new Restoration();
    remainders.forEach(remainder -> restoration.plan(top, copy, remainder));
    restoration.changes.forEach(Runnable::run);
    return copy;
  }

  private void plan(SchemaCursor top, Object object, Remainder remainder) {
    SchemaCursor place = top;
    Object parent = object;
    List<String> path = remainder.path();
    for (String step : path.subList(0, path.size() - 1)) {
      Object inner = children(place, parent).get(step);
      place = place.declaredAt(step);
      parent = inner;
    }
    String last = path.get(path.size() - 1);
    Map<String, @Nullable Object> children = children(place, parent);
    String now =
        children.containsKey(last)
            ? Fingerprints.of(place.declaredAt(last), children.get(last))
            : "";
    if (!now.equals(remainder.was())) {
      return;
    }
    if (remainder.original().isEmpty()) {
      changes.add(() -> children.remove(last));
      return;
    }
    Object value = Trees.copy(remainder.original().get(0));
    if (parent instanceof List<?>) {
      List<@Nullable Object> items = Trees.array(parent);
      changes.add(() -> items.add(Math.min(remainder.index(), items.size()), value));
    } else if (parent instanceof Map<?, ?>) {
      changes.add(() -> children.put(last, value));
    } else if (path.size() == 3 && path.get(0).equals("metadata")) {
      // The object has no labels, or no annotations, since a function removed the last one.
      changes.add(
          () ->
              Trees.objectIn(Trees.objectIn(Trees.object(object), "metadata"), path.get(1))
                  .put(last, value));
    }
  }

  /** An object's fields, or a list's items by their ids. Any other value has none. */
  private Map<String, @Nullable Object> children(SchemaCursor place, @Nullable Object value) {
    if (!(value instanceof List<?> items)) {
      return Trees.object(value);
    }
    return itemsById.computeIfAbsent(items, unused -> Fingerprints.byId(place, items));
  }
}
