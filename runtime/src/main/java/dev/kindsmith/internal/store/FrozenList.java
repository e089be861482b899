package dev.kindsmith.internal.store;

import dev.kindsmith.internal.value.Spelled;
import java.util.AbstractList;
import java.util.Collection;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list of stored values, which may hold nulls. */
public final class FrozenList<E extends @Nullable Object> extends AbstractList<E>
    implements RandomAccess {
  private static final FrozenList<?> EMPTY = new FrozenList<>(Slots.NONE, false);

  public final @Nullable Object[] stored;

  /**
   * Whether this list of a Patch holds only the items that were added, put or removed. Otherwise it
   * is whole, and stands for all the items. JSON and equality do not show the difference.
   */
  public final boolean isPartial;

  private FrozenList(@Nullable Object[] stored, boolean isPartial) {
    this.stored = stored;
    this.isPartial = isPartial;
  }

  /** Takes ownership of the array. */
  public static FrozenList<?> wrap(@Nullable Object[] stored) {
    return wrap(stored, false);
  }

  /** Takes ownership of the array. */
  public static FrozenList<?> wrap(@Nullable Object[] stored, boolean isPartial) {
    return stored.length == 0 && !isPartial ? EMPTY : new FrozenList<>(stored, isPartial);
  }

  /** A collection's items as stored, so that a frozen list keeps its spellings. Do not modify. */
  public static @Nullable Object[] storedItems(Collection<?> items) {
    return items instanceof FrozenList<?> frozen ? frozen.stored : items.toArray();
  }

  @Override
  @SuppressWarnings({"unchecked", "NullAway"}) // The table fixes the type and its nullness.
  public E get(int index) {
    return (E) Spelled.valueOf(stored[index]);
  }

  @Override
  public int size() {
    return stored.length;
  }
}
