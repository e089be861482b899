package dev.kindsmith.pulumi.internal;

import com.pulumi.core.Output;
import dev.kindsmith.common.admit.Unions;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.bind.DeclaredValues;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The fields of an input under construction, by wire name. Values are replaced, never changed. */
public final class Fields {
  private final Shape shape;
  private final Unions unions;
  private final Map<Object, @Nullable Object> values = new LinkedHashMap<>();

  /** Starts with nothing but a resource's constants. */
  public Fields(Class<?> outputClass) {
    this.shape = Shape.of(outputClass);
    this.unions = new Unions(shape.cursor(), SchemaCursor.UNKNOWN);
    startFrom(shape.blank());
  }

  /** The shape of the type's output class, which has every field. */
  public Shape shape() {
    return shape;
  }

  /** Replaces every field with those of a generated object, a generated input or a map. */
  public void startFrom(Object source) {
    values.clear();
    values.putAll(entries(shape.cursor(), source));
  }

  /** The fields as they are now. */
  public Map<Object, @Nullable Object> copy() {
    return new LinkedHashMap<>(values);
  }

  /** Sets a field, or with null unsets it. */
  public void set(String field, @Nullable Object value) {
    if (value == null) {
      values.remove(field);
    } else {
      store(field, Tree.snapshot(value, 0));
    }
  }

  /** Setting one member of a union drops the others, as in any builder. */
  private void store(String field, @Nullable Object value) {
    Object known = Tree.open(value);
    List<String> present = values.keySet().stream().map(Object::toString).toList();
    if (known != null && !unions.isEmpty()) {
      unions
          .displacedBy(
              Collections.singletonMap(
                  field, field.equals(Unions.DISCRIMINATOR) ? discriminator(known) : known),
              present,
              discriminator(values.get(Unions.DISCRIMINATOR)))
          .forEach(values::remove);
    }
    values.put(field, value);
  }

  private @Nullable Object discriminator(@Nullable Object value) {
    return Tree.hasOutput(value) ? null : Tree.plain(place(Unions.DISCRIMINATOR), value);
  }

  /** Appends to a list. A set that is known to have the value stays as it is. */
  public void add(String field, @Nullable Object item) {
    Object kept = part(field, item);
    change(
        field,
        list -> {
          List<@Nullable Object> items = items(list);
          if (!isInSet(field, items, kept)) {
            items.add(kept);
          }
          return items;
        });
  }

  private boolean isInSet(String field, List<@Nullable Object> items, @Nullable Object value) {
    return place(field).has(Facet.LIST_SET)
        && !Tree.hasOutput(value)
        && items.stream()
            .filter(item -> !Tree.hasOutput(item))
            .map(item -> identity(field, item))
            .anyMatch(identity(field, value)::equals);
  }

  /** Sets a map's key, which is text or an enum's constant. */
  public void put(String field, Object key, @Nullable Object value) {
    Object text = keyText(field, key);
    Object kept = part(field, value);
    change(
        field,
        map -> {
          Map<Object, @Nullable Object> entries = entries(place(field), map);
          entries.put(text, kept);
          return entries;
        });
  }

  /** Skipping a null would shift a list's items, or widen a selector to everything. */
  private @Nullable Object part(String field, @Nullable Object value) {
    SchemaCursor element = Objects.requireNonNull(place(field).element());
    if (value == null && !element.keepsNull()) {
      throw new NullPointerException(field + " of " + shape.name() + " cannot hold a null.");
    }
    return Tree.snapshot(value, 0);
  }

  /** Drops a map's key, a set's value, or the items of a list that have the keys. */
  public void remove(String field, List<@Nullable Object> keys) {
    Object current = known(field, values.get(field));
    if (current == null) {
      return;
    } else if (place(field).is(ValueKind.MAP)) {
      Map<Object, @Nullable Object> entries = entries(place(field), current);
      entries.remove(keyText(field, keys.get(0)));
      values.put(field, entries);
      return;
    }
    String unwanted =
        identity(field, place(field).has(Facet.LIST_SET) ? keys.get(0) : keyed(field, keys));
    List<@Nullable Object> items = items(current);
    items.removeIf(item -> identity(field, item).equals(unwanted));
    values.put(field, items);
  }

  /** Edits the item of a list that has the keys, or appends one. A null key is left out. */
  public void putItem(String field, List<@Nullable Object> keys, Fields nested, Runnable editor) {
    Map<String, Object> blank = keyed(field, keys);
    List<@Nullable Object> items = items(known(field, values.get(field)));
    int index =
        items.stream().map(item -> identity(field, item)).toList().indexOf(identity(field, blank));
    if (index < 0) {
      items.add(edited(field, blank, nested, editor));
    } else {
      items.set(index, edited(field, items.get(index), nested, editor));
    }
    store(field, items);
  }

  private Map<String, Object> keyed(String field, List<@Nullable Object> keys) {
    Map<String, Object> item = new LinkedHashMap<>();
    List<String> names = place(field).listKeys();
    for (int i = 0; i < keys.size(); i++) {
      Object key = keys.get(i);
      SchemaCursor declared = place(field).item().declaredChild(names.get(i));
      if (key != null) {
        item.put(names.get(i), key);
      } else if (declared.has(Facet.REQUIRED) && !declared.has(Facet.DEFAULT)) {
        throw new NullPointerException(names.get(i));
      }
    }
    return item;
  }

  /** An item whose key is an Output might be the wanted one, so no item can be chosen. */
  private String identity(String field, @Nullable Object item) {
    SchemaCursor list = place(field);
    Map<?, ?> entries = Tree.entries(item);
    Object key = entries == null ? item : Trees.pick(entries, list.listKeys());
    if (Tree.hasOutput(key)) {
      throw new IllegalStateException(
          "Cannot find an item of %s of %s by its key: the key of one is an Output. Use its index."
              .formatted(field, shape.name()));
    }
    return list.identity(Tree.plain(list.item(), key));
  }

  private SchemaCursor place(String field) {
    return shape.cursor().declaredChild(field);
  }

  /** Lets the editor change a nested object, through the fields of a new input of its type. */
  public void edit(String field, Fields nested, Runnable editor) {
    store(field, edited(field, values.get(field), nested, editor));
  }

  /** As {@link #edit}, for a list's item. */
  public void editItem(String field, int index, Fields nested, Runnable editor) {
    List<@Nullable Object> items = items(known(field, values.get(field)));
    items.set(index, edited(field, items.get(index), nested, editor));
    values.put(field, items);
  }

  /** As {@link #edit}, for a map's value. */
  public void editEntry(String field, Object key, Fields nested, Runnable editor) {
    Object text = keyText(field, key);
    Map<Object, @Nullable Object> entries = entries(place(field), known(field, values.get(field)));
    entries.put(text, edited(field, entries.get(text), nested, editor));
    store(field, entries);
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
    store(
        field,
        current instanceof Output<?> later
            ? later.applyValue(change::apply)
            : change.apply(current));
  }

  private static List<@Nullable Object> items(@Nullable Object list) {
    return Tree.open(list) instanceof Collection<?> items
        ? new ArrayList<>(DeclaredValues.inOrder(items))
        : new ArrayList<>();
  }

  private Object keyText(String field, @Nullable Object key) {
    return Objects.requireNonNull(
        key instanceof Enum<?> ? Type.at(place(field)).enumTable().keyText(key) : key, "key");
  }

  private static Map<Object, @Nullable Object> entries(SchemaCursor place, @Nullable Object map) {
    Map<?, ?> entries = Tree.entries(place, map);
    return entries == null ? new LinkedHashMap<>() : new LinkedHashMap<>(entries);
  }
}
