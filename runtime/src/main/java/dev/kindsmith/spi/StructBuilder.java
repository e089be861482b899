package dev.kindsmith.spi;

import dev.kindsmith.internal.bind.Assembly;
import dev.kindsmith.internal.bind.Edits;
import dev.kindsmith.internal.bind.ListEdits;
import dev.kindsmith.internal.store.Draft;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The base of every generated builder. A builder is not thread-safe, and may be used again after
 * {@link #build}.
 *
 * @param <T> the class that it builds
 * @param <B> the builder's own class
 */
@SuppressWarnings("unchecked") // A generated builder names itself and its product.
public abstract class StructBuilder<T, B> {
  private Draft draft;

  /** Starts as a copy. */
  protected StructBuilder(Struct source) {
    this.draft = new Draft(source);
  }

  /**
   * The immutable object.
   *
   * @throws dev.kindsmith.MissingFieldException if it is Args and lacks required fields, at any
   *     depth
   */
  public final T build() {
    return (T) Assembly.build(draft);
  }

  /** Sets a field, or with null unsets it. */
  protected final B set(int field, @Nullable Object value) {
    Edits.set(draft, field, value);
    return (B) this;
  }

  /** Appends to a list. */
  protected final B add(int field, @Nullable Object item) {
    new ListEdits(draft, field).add(Collections.singletonList(item));
    return (B) this;
  }

  /** Sets a map's key. */
  protected final B put(int field, String key, @Nullable Object value) {
    Edits.put(draft, field, key, value);
    return (B) this;
  }

  /** Sets a key of a map whose keys are an enum's. */
  protected final B put(int field, Enum<?> key, @Nullable Object value) {
    return put(field, Edits.keyText(draft, field, key), value);
  }

  /** Removes a key of a map whose keys are an enum's. */
  protected final B remove(int field, Enum<?> key) {
    return remove(field, Edits.keyText(draft, field, key));
  }

  /** Removes a map's key. */
  protected final B remove(int field, String key) {
    Edits.removeKey(draft, field, key);
    return (B) this;
  }

  /** Makes a patch remove a field. The second parameter only keeps the name free for a field. */
  protected final B erase(int field, @Nullable Void unused) {
    Edits.erase(draft, field);
    return (B) this;
  }

  /** Edits a nested object, or starts one. */
  protected final B edit(int field, Consumer<?> edit) {
    Edits.edit(draft, field, editor(edit));
    return (B) this;
  }

  /** Edits a list's item. */
  protected final B edit(int field, int index, Consumer<?> edit) {
    new ListEdits(draft, field).edit(index, editor(edit));
    return (B) this;
  }

  /** Edits a map's value, or starts one. */
  protected final B edit(int field, String key, Consumer<?> edit) {
    Edits.editEntry(draft, field, key, editor(edit));
    return (B) this;
  }

  /** Edits a value of a map whose keys are an enum's, or starts one. */
  protected final B edit(int field, Enum<?> key, Consumer<?> edit) {
    return edit(field, Edits.keyText(draft, field, key), edit);
  }

  // The names below start with none of the verbs of generated methods, which would overload them.

  /** Appends a new object to a list. */
  protected final B append(int field, Consumer<?> edit) {
    new ListEdits(draft, field).addNew(editor(edit));
    return (B) this;
  }

  /** Appends each item of an array, which may be of a primitive type. */
  protected final B appendAll(int field, @Nullable Object array) {
    List<@Nullable Object> items = new ArrayList<>();
    // A lone null argument arrives as a null array.
    for (int i = 0; i < (array == null ? 1 : Array.getLength(array)); i++) {
      items.add(array == null ? null : Array.get(array, i));
    }
    new ListEdits(draft, field).add(items);
    return (B) this;
  }

  /** Edits or appends the item with these list keys, of which a null one is left out. */
  protected final B upsert(int field, Consumer<?> edit, @Nullable Object... keys) {
    new ListEdits(draft, field).put(keys, editor(edit));
    return (B) this;
  }

  /** Removes the item with these list keys, or this value of a set. */
  protected final B discard(int field, @Nullable Object... keys) {
    new ListEdits(draft, field).remove(keys);
    return (B) this;
  }

  /** The result is a copy, since the user's function may keep the builder and go on using it. */
  private static UnaryOperator<Draft> editor(Consumer<?> edit) {
    return start -> {
      StructBuilder<?, ?> builder =
          (StructBuilder<?, ?>) ((Struct) start.shape().blank()).toBuilder();
      builder.draft = start;
      ((Consumer<Object>) edit).accept(builder);
      return start.copy();
    };
  }
}
