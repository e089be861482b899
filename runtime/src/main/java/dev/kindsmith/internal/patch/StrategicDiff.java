package dev.kindsmith.internal.patch;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.SchemaValue;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.bind.DeletionMarks;
import dev.kindsmith.internal.bind.Equality;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Makes a strategic merge patch. */
public final class StrategicDiff {
  private StrategicDiff() {}

  /** The patch that turns one object into the other. */
  public static Map<String, @Nullable Object> of(
      @Nullable Object before, @Nullable Object after, SchemaCursor schema) {
    Map<String, @Nullable Object> patch =
        object(Trees.object(before), Trees.object(after), schema, false, ValuePath.TOP);
    if (patch == null) {
      throw Inexpressible.at(
          ValuePath.TOP, "has a list with repeated merge keys. Use Patches.merge.");
    }
    return patch;
  }

  /** Throws if a server would refuse a typed patch, or would merge two of its items into one. */
  public static void check(@Nullable Object patch, SchemaCursor schema) {
    SchemaValue.of(schema, patch)
        .walkDeclared(
            at -> {
              if (at.value() instanceof List<?> list
                  && at.place().has(Facet.MERGE)
                  && at.place().mergeKey() != null) {
                checkKeys(list, at.place(), at.path());
                return true;
              }
              return at.value() instanceof Map<?, ?>;
            });
  }

  private static void checkKeys(List<?> list, SchemaCursor schema, ValuePath location) {
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < list.size(); i++) {
      requireKey(list.get(i), schema, location.then(i));
      if (!DeletionMarks.isDeletion(list.get(i))
          && !seen.add(Directives.identity(list.get(i), schema))) {
        throw Inexpressible.at(
            location.then(i),
            "repeats the "
                + schema.mergeKey()
                + " of an earlier item, and a strategic merge patch would make one item of"
                + " the two. Use Patches.apply or Patches.merge.");
      }
    }
  }

  /** Returns null if only replacing the whole object gives the target. */
  private static @Nullable Map<String, @Nullable Object> object(
      Map<String, @Nullable Object> before,
      Map<String, @Nullable Object> after,
      SchemaCursor schema,
      boolean retainsKeys,
      ValuePath location) {
    Map<String, @Nullable Object> patch = MergePatch.removals(before, after, schema, location);
    for (Map.Entry<String, @Nullable Object> entry : after.entrySet()) {
      String name = entry.getKey();
      Object old = before.get(name);
      Object value = entry.getValue();
      SchemaCursor child = schema.declaredChild(name);
      ValuePath inner = location.then(name);
      if (value == null || Equality.sameAt(child, old, value)) {
        continue;
      }
      if (old instanceof Map<?, ?> && value instanceof Map<?, ?> && !child.has(Facet.REPLACE)) {
        Map<String, @Nullable Object> changes =
            nested(Trees.object(old), Trees.object(value), child, inner);
        if (!changes.isEmpty()) {
          patch.put(name, changes);
        }
      } else if (!(old instanceof List<?> was && value instanceof List<?> list)
          || !child.has(Facet.MERGE)) {
        patch.put(name, Nulls.forMerging(value, child, inner));
      } else if (child.mergeKey() == null) {
        valueList(patch, name, was, list, child, inner);
      } else if (!keyedList(patch, name, was, list, child, inner)) {
        return null;
      }
    }
    if (retainsKeys && !patch.isEmpty()) {
      patch.put(
          Directives.RETAIN_KEYS,
          after.keySet().stream().filter(name -> after.get(name) != null).sorted().toList());
    }
    return patch;
  }

  private static Map<String, @Nullable Object> nested(
      Map<String, @Nullable Object> before,
      Map<String, @Nullable Object> after,
      SchemaCursor schema,
      ValuePath location) {
    // A server looks up a Go field for each key that it merges, and free-form JSON has none.
    Map<String, @Nullable Object> patch =
        schema.isFreeForm()
            ? null
            : object(before, after, schema, schema.has(Facet.RETAIN_KEYS), location);
    if (patch == null) {
      patch = Trees.objectOf(Directives.PATCH, Directives.REPLACE);
      patch.putAll(after);
    }
    return patch;
  }

  private static void valueList(
      Map<String, @Nullable Object> patch,
      String name,
      List<?> before,
      List<?> after,
      SchemaCursor schema,
      ValuePath location) {
    Map<String, @Nullable Object> old = Directives.byIdentity(before, schema);
    Map<String, @Nullable Object> wanted = Directives.byIdentity(after, schema);
    if (wanted.size() < after.size()) {
      throw Inexpressible.at(
          location,
          "repeats a value, which a strategic merge patch would drop. Use Patches.merge.");
    }
    // A server drops repeats only from a list that the patch adds to.
    putUnlessEmpty(patch, name, old.size() < before.size() ? after : without(wanted, old));
    putUnlessEmpty(patch, Directives.DELETE_VALUES + name, without(old, wanted));
    putUnlessEmpty(patch, Directives.ORDER + name, after);
  }

  /** Returns false if no patch of the list alone gives the target. */
  private static boolean keyedList(
      Map<String, @Nullable Object> patch,
      String name,
      List<?> before,
      List<?> after,
      SchemaCursor schema,
      ValuePath location) {
    for (int i = 0; i < after.size(); i++) {
      requireKey(after.get(i), schema, location.then(i));
    }
    List<@Nullable Object> edits = edits(before, after, schema, location);
    if (edits != null) {
      putUnlessEmpty(patch, name, edits);
      putUnlessEmpty(
          patch, Directives.ORDER + name, after.stream().map(item -> key(item, schema)).toList());
      return true;
    }
    List<@Nullable Object> whole = Trees.array(Nulls.forMerging(after, schema, location));
    whole.add(Trees.objectOf(Directives.PATCH, Directives.REPLACE));
    patch.put(name, whole);
    return repeatsAreNeighbours(after, schema);
  }

  /** Returns null if merge keys do not tell the items apart, as with port 53 over TCP and UDP. */
  private static @Nullable List<@Nullable Object> edits(
      List<?> before, List<?> after, SchemaCursor schema, ValuePath location) {
    Map<String, @Nullable Object> old = Directives.byIdentity(before, schema);
    Map<String, @Nullable Object> wanted = Directives.byIdentity(after, schema);
    if (old.size() < before.size()
        || wanted.size() < after.size()
        || before.stream().anyMatch(item -> Directives.keyOf(item, schema) == null)) {
      return null;
    }
    List<@Nullable Object> edits = new ArrayList<>();
    for (int i = 0; i < after.size(); i++) {
      Object item = after.get(i);
      Object partner = old.get(Directives.identity(item, schema));
      if (partner == null) {
        edits.add(Nulls.forMerging(item, schema.item(), location.then(i)));
        continue;
      }
      Map<String, @Nullable Object> changes =
          object(
              Trees.object(partner),
              Trees.object(item),
              schema.item(),
              schema.has(Facet.RETAIN_KEYS),
              location.then(i));
      if (changes == null) {
        return null;
      } else if (!changes.isEmpty()) {
        Map<String, @Nullable Object> edit = key(item, schema);
        edit.putAll(changes);
        edits.add(edit);
      }
    }
    for (Object gone : without(old, wanted)) {
      Map<String, @Nullable Object> edit = key(gone, schema);
      edit.put(Directives.PATCH, Directives.DELETE);
      edits.add(edit);
    }
    return edits;
  }

  /** Even when it replaces a list, a server moves the items with one merge key together. */
  private static boolean repeatsAreNeighbours(List<?> items, SchemaCursor schema) {
    Set<String> seen = new HashSet<>();
    String previous = "";
    for (Object item : items) {
      String identity = Directives.identity(item, schema);
      if (!seen.add(identity) && !identity.equals(previous)) {
        return false;
      }
      previous = identity;
    }
    return true;
  }

  private static void requireKey(@Nullable Object item, SchemaCursor list, ValuePath location) {
    if (Directives.keyOf(item, list) == null) {
      throw Inexpressible.at(
          location,
          "needs its "
              + list.mergeKey()
              + ", by which a strategic merge patch finds the item. Set it, or replace the list"
              + " with Patches.merge.");
    }
  }

  private static Map<String, @Nullable Object> key(@Nullable Object item, SchemaCursor list) {
    return Trees.objectOf(Objects.requireNonNull(list.mergeKey()), Directives.keyOf(item, list));
  }

  private static List<?> without(
      Map<String, @Nullable Object> items, Map<String, @Nullable Object> others) {
    return items.keySet().stream().filter(id -> !others.containsKey(id)).map(items::get).toList();
  }

  private static void putUnlessEmpty(
      Map<String, @Nullable Object> patch, String name, List<?> items) {
    if (!items.isEmpty()) {
      patch.put(name, items);
    }
  }
}
