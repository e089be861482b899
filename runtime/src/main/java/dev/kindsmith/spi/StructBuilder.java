package dev.kindsmith.spi;

import dev.kindsmith.internal.bind.Edits;
import dev.kindsmith.internal.store.Draft;
import java.util.function.Consumer;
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
  private final Draft draft;

  /** Starts as a copy. */
  protected StructBuilder(Struct source) {
    this.draft = new Draft(source);
  }

  /**
   * The immutable object.
   *
   * @throws dev.kindsmith.MissingFieldException if it is Args and lacks required fields
   */
  public final T build() {
    return (T) Edits.build(draft);
  }

  /** Sets a field, or with null unsets it. */
  protected final B set(int field, @Nullable Object value) {
    Edits.set(draft, field, value);
    return (B) this;
  }

  /** Appends to a list. */
  protected final B add(int field, @Nullable Object item) {
    Edits.add(draft, field, item);
    return (B) this;
  }

  /** Sets a map's key, or with null unsets it. */
  protected final B put(int field, String key, @Nullable Object value) {
    Edits.put(draft, field, key, value);
    return (B) this;
  }

  /** Removes a map's key. */
  protected final B remove(int field, String key) {
    Edits.removeKey(draft, field, key);
    return (B) this;
  }

  /** Makes a patch remove a field. The second parameter only keeps the name free for a field. */
  protected final B erase(int field, @Nullable Void unused) {
    draft.set(field, null);
    return (B) this;
  }

  /** Edits a nested object, or starts one. */
  protected final B edit(int field, Consumer<?> edit) {
    Edits.edit(draft, field, edit);
    return (B) this;
  }

  /** Edits a list's item. */
  protected final B edit(int field, int index, Consumer<?> edit) {
    Edits.editItem(draft, field, index, edit);
    return (B) this;
  }

  /** Edits a map's value, or starts one. */
  protected final B edit(int field, String key, Consumer<?> edit) {
    Edits.editEntry(draft, field, key, edit);
    return (B) this;
  }
}
