package dev.kindsmith.pulumi.internal;

import com.pulumi.core.Output;
import dev.kindsmith.internal.store.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields of an input under construction, by wire name. Values are replaced, never changed. */
public final class Fields {
  private final Shape shape;
  private final Map<Object, @Nullable Object> values = new LinkedHashMap<>();

  /** Starts with nothing but a resource's constants. */
  public Fields(Class<?> outputClass) {
    this.shape = Shape.of(outputClass);
    startFrom(shape.blank());
  }

  /** The shape of the type's output class, which has every field. */
  public Shape shape() {
    return shape;
  }

  /** Replaces every field with those of a generated object, a generated input or a map. */
  public void startFrom(Object source) {
    values.clear();
    values.putAll(entries(source));
  }

  /** The fields as they are now. */
  public Map<Object, @Nullable Object> copy() {
    return new LinkedHashMap<>(values);
  }

  /** Sets a field, or with null unsets it. */
  public void set(String field, @Nullable Object value) {
    putOrRemove(values, field, Tree.snapshot(value, 0));
  }

  /** Appends to a list. A null is skipped. */
  public void add(String field, @Nullable Object item) {
    if (item != null) {
      Object kept = Tree.snapshot(item, 0);
      change(
          field,
          list -> {
            List<@Nullable Object> items = items(list);
            items.add(kept);
            return items;
          });
    }
  }

  /** Sets a map's key, or with null unsets it. */
  public void put(String field, String key, @Nullable Object value) {
    Objects.requireNonNull(key, "key");
    if (value != null || values.containsKey(field)) {
      Object kept = Tree.snapshot(value, 0);
      change(field, map -> putOrRemove(entries(map), key, kept));
    }
  }

  /** Lets the editor change a nested object, through the fields of a new input of its type. */
  public void edit(String field, Fields nested, Runnable editor) {
    values.put(field, edited(field, values.get(field), nested, editor));
  }

  /** As {@link #edit}, for a list's item. */
  public void editItem(String field, int index, Fields nested, Runnable editor) {
    List<@Nullable Object> items = items(known(field, values.get(field)));
    items.set(index, edited(field, items.get(index), nested, editor));
    values.put(field, items);
  }

  /** As {@link #edit}, for a map's value. */
  public void editEntry(String field, String key, Fields nested, Runnable editor) {
    Map<Object, @Nullable Object> entries = entries(known(field, values.get(field)));
    entries.put(
        Objects.requireNonNull(key, "key"), edited(field, entries.get(key), nested, editor));
    values.put(field, entries);
  }

  private Tree edited(String field, @Nullable Object current, Fields nested, Runnable editor) {
    Object start = known(field, current);
    if (start != null) {
      nested.startFrom(start);
    }
    editor.run();
    return new Tree(nested);
  }

  // An editor that ran later, on another thread and never in a preview, would surprise its author.
  private @Nullable Object known(String field, @Nullable Object value) {
    Object opened = Tree.open(value);
    if (opened instanceof Output<?>) {
      throw new IllegalStateException(
          "Cannot edit " + field + " of " + shape.name() + ": it is an Output. Use applyValue.");
    }
    return opened;
  }

  private void change(String field, Function<@Nullable Object, Object> change) {
    Object current = Tree.open(values.get(field));
    values.put(
        field,
        current instanceof Output<?> later
            ? later.applyValue(change::apply)
            : change.apply(current));
  }

  private static List<@Nullable Object> items(@Nullable Object list) {
    return Tree.open(list) instanceof Collection<?> items
        ? new ArrayList<>(items)
        : new ArrayList<>();
  }

  private static Map<Object, @Nullable Object> entries(@Nullable Object map) {
    Map<?, ?> entries = Tree.entries(map);
    return entries == null ? new LinkedHashMap<>() : new LinkedHashMap<>(entries);
  }

  private static Object putOrRemove(
      Map<Object, @Nullable Object> map, String key, @Nullable Object value) {
    if (value == null) {
      map.remove(key);
    } else {
      map.put(key, value);
    }
    return map;
  }
}
