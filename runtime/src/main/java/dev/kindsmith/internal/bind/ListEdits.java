package dev.kindsmith.internal.bind;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.JavaForm;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.store.Draft;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a builder does to one of its lists. See {@link Edits} for the editors. */
public final class ListEdits {
  private final Draft draft;
  private final int index;
  private final Field field;

  public ListEdits(Draft draft, int index) {
    this.draft = draft;
    this.index = index;
    this.field = draft.shape().fields[index];
  }

  /** Appends all the items, or none if one does not fit. */
  public void add(List<?> items) {
    for (Object stored :
        items.stream().map(item -> Edits.bindPart(draft, index, null, item)).toList()) {
      grow(
          stored != null && field.type().form == JavaForm.SET
              ? list -> list.put(identity(stored), stored)
              : list -> list.add(stored));
      if (hasDeletedValues(draft, field)) {
        setDeleted(stored, false);
      }
    }
  }

  public void addNew(UnaryOperator<Draft> editor) {
    Draft item = editor.apply(Edits.open(draft, index, null));
    grow(list -> list.add(item));
  }

  public void edit(int position, UnaryOperator<Draft> editor) {
    List<@Nullable Object> items = revision().contents().items();
    Draft item =
        editor.apply(
            Edits.open(draft, index, items.get(Objects.checkIndex(position, items.size()))));
    change(list -> list.set(position, item));
  }

  /** Edits the item with the keys, or appends one. A null stands for a key that is left out. */
  public void put(@Nullable Object[] keys, UnaryOperator<Draft> editor) {
    Draft blank = withKeys(keys);
    String wanted = identity(blank);
    Object found = revision().contents().find(wanted);
    Draft item = editor.apply(found == null ? blank : Edits.open(draft, index, found));
    grow(list -> list.put(wanted, item));
  }

  /** Drops the items with the keys, or a set's value. A patch also records the deletion. */
  public void remove(@Nullable Object[] keys) {
    boolean isSet = field.type().has(Facet.LIST_SET);
    Object sample = isSet ? Edits.bindPart(draft, index, null, keys[0]) : withKeys(keys);
    String wanted = identity(sample);
    if (Edits.isSet(draft, index)) {
      change(list -> list.remove(wanted));
    }
    // A patch that removes the whole list has no more to say.
    if (draft.shape().variant() != Variant.PATCH || draft.get(index) == null) {
      return;
    }
    if (sample instanceof Draft deletion) {
      deletion.putUnknown(DeletionMarks.MARK, DeletionMarks.DELETE);
      String marked = identity(deletion);
      change(list -> list.put(marked, deletion));
    } else {
      setDeleted(sample, true);
    }
  }

  /** A set that is given anew, or removed, has nothing left to delete. */
  static void forgetDeletions(Draft draft, int index) {
    Field field = draft.shape().fields[index];
    if (hasDeletedValues(draft, field)) {
      draft.removeUnknown(DeletionMarks.FROM_SET + field.wireName());
    }
  }

  private static boolean hasDeletedValues(Draft draft, Field field) {
    return draft.shape().variant() == Variant.PATCH
        && field.type().has(Facet.LIST_SET)
        && draft.unknown(DeletionMarks.FROM_SET + field.wireName()) != null;
  }

  private void setDeleted(@Nullable Object stored, boolean isDeleted) {
    String name = DeletionMarks.FROM_SET + field.wireName();
    Object value = Plain.view(stored);
    List<@Nullable Object> values = new ArrayList<>(Trees.array(draft.unknown(name)));
    values.remove(value);
    if (isDeleted) {
      values.add(value);
    }
    if (values.isEmpty()) {
      draft.removeUnknown(name);
    } else {
      draft.putUnknown(name, FrozenList.wrap(values.toArray()));
    }
  }

  private Draft withKeys(@Nullable Object[] keys) {
    Draft item = Edits.open(draft, index, null);
    List<String> names = place().listKeys();
    for (int i = 0; i < keys.length; i++) {
      Field key = Objects.requireNonNull(item.shape().field(names.get(i)));
      if (key.type().has(Facet.REQUIRED) && !key.type().has(Facet.DEFAULT)) {
        Objects.requireNonNull(keys[i], key.javaName());
      }
      Edits.set(item, key.index(), keys[i]);
    }
    return item;
  }

  /**
   * A deletion differs from the item that it deletes. A patch with both replaces the item, just as
   * removing and then putting it does in any other builder.
   */
  private String identity(@Nullable Object item) {
    SchemaCursor list = place();
    Draft object = item instanceof Slotted built ? new Draft(built) : null;
    object = item instanceof Draft edited ? edited : object;
    if (object == null || list.listKeys().isEmpty()) {
      return list.identity(Plain.view(item));
    }
    Shape shape = object.shape();
    Map<String, @Nullable Object> keys = new HashMap<>();
    for (String name : list.listKeys()) {
      Field key = shape.field(name);
      Object stored = key == null ? null : object.get(key.index());
      keys.put(name, stored == Slots.ABSENT ? null : Plain.view(stored));
    }
    boolean isDeletion = DeletionMarks.DELETE.equals(object.unknown(DeletionMarks.MARK));
    return list.identity(keys) + (isDeletion ? DeletionMarks.MARK : "");
  }

  private SchemaCursor place() {
    return draft.shape().cursor().declaredChild(field.wireName());
  }

  /** Changes the list in a way that makes it the chosen member of its union. */
  private void grow(Consumer<OpenList> change) {
    Edits.store(draft, index, revision().with(change));
  }

  private void change(Consumer<OpenList> change) {
    draft.set(index, revision().with(change));
  }

  @SuppressWarnings("unchecked") // Only this method starts the revisions of a list.
  private CollectionRevision<OpenList> revision() {
    Object current = DeclaredValues.beforeEdit(draft, index);
    if (current instanceof CollectionRevision<?> open) {
      return (CollectionRevision<OpenList>) open;
    }
    @Nullable Object[] items = current instanceof FrozenList<?> list ? list.stored : Slots.NONE;
    return new CollectionRevision<>(
        Edits.isPartial(draft, index), () -> new OpenList(items, this::identity));
  }
}
