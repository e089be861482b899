package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies a strategic merge patch as a server does, down to the order of merged lists. */
public final class StrategicPatch {
  private StrategicPatch() {}

  /** The patched object. The target may be changed. */
  public static Map<String, @Nullable Object> apply(
      @Nullable Object target, @Nullable Object patch, SchemaCursor schema) {
    return object(
        new LinkedHashMap<>(Trees.object(target)), Trees.object(patch), schema, ValuePath.TOP);
  }

  private static Map<String, @Nullable Object> object(
      Map<String, @Nullable Object> target,
      Map<String, @Nullable Object> patch,
      SchemaCursor schema,
      ValuePath location) {
    if (patch.containsKey(Directives.PATCH)) {
      Map<String, @Nullable Object> whole = Trees.copyObject(patch);
      return isDelete(whole.remove(Directives.PATCH), location) ? new LinkedHashMap<>() : whole;
    }
    if (patch.containsKey(Directives.RETAIN_KEYS)) {
      target.keySet().retainAll(retainedKeys(patch, location));
    }
    for (Map.Entry<String, @Nullable Object> entry : patch.entrySet()) {
      String name = entry.getKey();
      if (Directives.isDirective(name)) {
        continue;
      }
      Object old = target.get(name);
      Object value = entry.getValue();
      SchemaCursor child = schema.declaredChild(name);
      ValuePath inner = location.then(name);
      checkOrder(value, patch.get(Directives.ORDER + name), child, inner);
      if (value == null) {
        target.remove(name);
      } else if (old instanceof Map<?, ?>
          && value instanceof Map<?, ?>
          && !child.has(Facet.REPLACE)) {
        target.put(name, object(Trees.object(old), Trees.object(value), child, inner));
      } else if (old instanceof List<?> was
          && value instanceof List<?> list
          && child.has(Facet.MERGE)) {
        target.put(name, list(was, list, patch.get(Directives.ORDER + name), child, inner));
      } else if (hasDirective(value) && !(old instanceof Map<?, ?>)) {
        target.remove(name);
      } else if (!deletes(value)) {
        target.put(name, fresh(value));
      }
    }
    for (String name : List.copyOf(target.keySet())) {
      if (target.get(name) instanceof List<?> list) {
        target.put(name, afterListDirectives(list, name, patch, schema.declaredChild(name)));
      }
    }
    return target;
  }

  private static Set<?> retainedKeys(Map<String, @Nullable Object> patch, ValuePath location) {
    if (!(patch.get(Directives.RETAIN_KEYS) instanceof List<?> listed)) {
      throw new BadDirective(location, "has a $retainKeys that is no list.");
    }
    Set<?> retained = new HashSet<>(listed);
    patch.forEach(
        (name, value) -> {
          if (value != null && !Directives.isDirective(name) && !retained.contains(name)) {
            throw new BadDirective(location.then(name), "is set, but $retainKeys leaves it out.");
          }
        });
    return retained;
  }

  /** The items that a patch sends must be in its order, and in that order. */
  private static void checkOrder(
      @Nullable Object items, @Nullable Object order, SchemaCursor schema, ValuePath location) {
    if (Trees.array(order).isEmpty()) {
      return;
    }
    Iterator<String> rest =
        Trees.array(order).stream().map(item -> Directives.identity(item, schema)).iterator();
    for (Object item : Trees.array(items)) {
      String identity = Directives.identity(item, schema);
      boolean isFound = hasDirective(item);
      while (!isFound && rest.hasNext()) {
        isFound = rest.next().equals(identity);
      }
      if (!isFound) {
        throw Inexpressible.at(location, "has items that do not match its $setElementOrder.");
      }
    }
  }

  private static List<?> afterListDirectives(
      List<?> list, String name, Map<String, @Nullable Object> patch, SchemaCursor schema) {
    List<?> result = list;
    if (patch.get(Directives.ORDER + name) instanceof List<?> order && !patch.containsKey(name)) {
      result = ordered(list, order, list, schema);
    }
    if (patch.get(Directives.DELETE_VALUES + name) instanceof List<?> values) {
      Set<String> gone = Directives.byIdentity(values, schema).keySet();
      result = result.stream().filter(item -> !gone.contains(Canonical.text(item))).toList();
    }
    return result;
  }

  private static List<?> list(
      List<?> target,
      List<?> patch,
      @Nullable Object order,
      SchemaCursor schema,
      ValuePath location) {
    List<@Nullable Object> edits = new ArrayList<>();
    Set<String> deleted = new HashSet<>();
    boolean replaces = false;
    for (int i = 0; i < patch.size(); i++) {
      Object item = patch.get(i);
      Object directive = Trees.at(item, Directives.PATCH);
      if (directive != null && !isDelete(directive, location.then(i))) {
        replaces = true;
      } else if (Directives.keyOf(item, schema) == null) {
        throw Inexpressible.at(location.then(i), "lacks the merge key of its list.");
      } else if (directive != null) {
        deleted.add(Directives.identity(item, schema));
      } else {
        edits.add(item);
      }
    }
    List<?> kept =
        replaces
            ? Trees.array(fresh(edits))
            : target.stream()
                .filter(item -> !deleted.contains(Directives.identity(item, schema)))
                .toList();
    List<?> merged = replaces ? kept : merge(kept, edits, schema, location);
    List<?> sorted = ordered(merged, edits, kept, schema);
    // A server edits a keyed list in place, so new items in freed places count as old ones.
    List<?> original =
        schema.mergeKey() == null || replaces
            ? target
            : merged.subList(0, Math.min(merged.size(), target.size()));
    return order instanceof List<?> wanted ? ordered(sorted, wanted, original, schema) : sorted;
  }

  private static List<?> merge(
      List<?> target, List<?> edits, SchemaCursor schema, ValuePath location) {
    List<@Nullable Object> merged = new ArrayList<>(target);
    if (schema.mergeKey() == null) {
      merged.addAll(edits);
      return new ArrayList<>(Directives.byIdentity(merged, schema).values());
    }
    Map<String, Integer> places = places(target, schema);
    for (Object edit : edits) {
      Integer place = places.putIfAbsent(Directives.identity(edit, schema), merged.size());
      if (place == null) {
        merged.add(fresh(edit));
      } else {
        Map<String, @Nullable Object> item = new LinkedHashMap<>(Trees.object(merged.get(place)));
        merged.set(place, object(item, Trees.object(edit), schema.item(), location.then(place)));
      }
    }
    return merged;
  }

  /** The named items in the given order, and each other one ahead of those that it was ahead of. */
  private static List<?> ordered(
      List<?> items, List<?> order, List<?> original, SchemaCursor schema) {
    Map<String, Integer> wanted = places(order, schema);
    Map<String, Integer> was = places(original, schema);
    List<Placed> named = new ArrayList<>();
    List<Placed> others = new ArrayList<>();
    for (Object item : items) {
      String identity = Directives.identity(item, schema);
      Placed placed =
          new Placed(item, wanted.getOrDefault(identity, -1), was.getOrDefault(identity, -1));
      (placed.wanted() >= 0 ? named : others).add(placed);
    }
    named.sort(Comparator.comparingInt(Placed::wanted));
    others.sort(Comparator.comparingInt(Placed::was));
    List<@Nullable Object> result = new ArrayList<>(items.size());
    int next = 0;
    for (Placed placed : named) {
      while (next < others.size() && others.get(next).was() < placed.was()) {
        result.add(others.get(next++).item());
      }
      result.add(placed.item());
    }
    others.subList(next, others.size()).forEach(placed -> result.add(placed.item()));
    return result;
  }

  /** A malformed patch, which a server tells from one that merely does not fit the object. */
  public static final class BadDirective extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    private BadDirective(ValuePath location, String problem) {
      super(Inexpressible.at(location, problem).getMessage());
    }
  }

  private record Placed(@Nullable Object item, int wanted, int was) {}

  private static Map<String, Integer> places(List<?> items, SchemaCursor schema) {
    Map<String, Integer> places = new HashMap<>();
    for (int i = 0; i < items.size(); i++) {
      places.putIfAbsent(Directives.identity(items.get(i), schema), i);
    }
    return places;
  }

  /** A value that has nothing to merge with, without the nulls and directives meant for that. */
  private static @Nullable Object fresh(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().filter(item -> !hasDirective(item)).map(StrategicPatch::fresh).toList();
    } else if (!(value instanceof Map<?, ?>)) {
      return value;
    }
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(value).entrySet()) {
      Object inner = entry.getValue();
      if (inner != null && !hasDirective(inner) && !Directives.isDirective(entry.getKey())) {
        copy.put(entry.getKey(), fresh(inner));
      }
    }
    return copy;
  }

  /**
   * A server drops such an object if there is none to replace, even with the rest of its fields.
   */
  private static boolean hasDirective(@Nullable Object value) {
    return Trees.at(value, Directives.PATCH) != null;
  }

  private static boolean deletes(Object value) {
    return Directives.DELETE.equals(Trees.at(value, Directives.PATCH));
  }

  private static boolean isDelete(@Nullable Object directive, ValuePath location) {
    if (!Directives.DELETE.equals(directive) && !Directives.REPLACE.equals(directive)) {
      throw Inexpressible.at(location, "has a $patch that is neither \"delete\" nor \"replace\".");
    }
    return Directives.DELETE.equals(directive);
  }
}
