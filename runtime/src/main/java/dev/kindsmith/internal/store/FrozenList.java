package dev.kindsmith.internal.store;

import dev.kindsmith.internal.value.Spelled;
import java.util.AbstractList;
import java.util.Collection;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An immutable list of stored values, which may hold nulls. */
public final class FrozenList<E extends @Nullable Object> extends AbstractList<E>
    implements RandomAccess {
  private static final FrozenList<?> EMPTY = new FrozenList<>(Slots.NONE);

  public final @Nullable Object[] stored;

  private FrozenList(@Nullable Object[] stored) {
    this.stored = stored;
  }

  /** Takes ownership of the array. */
  public static FrozenList<?> wrap(@Nullable Object[] stored) {
    return stored.length == 0 ? EMPTY : new FrozenList<>(stored);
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
