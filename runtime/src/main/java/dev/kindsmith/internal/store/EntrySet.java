package dev.kindsmith.internal.store;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Spliterator;
import java.util.Spliterators;
import org.jspecify.annotations.Nullable;

/** A read-only entry set over alternating keys and stored values. */
public abstract class EntrySet<V extends @Nullable Object>
    extends AbstractSet<Map.Entry<String, V>> {
  private final @Nullable Object[] stored;

  public EntrySet(@Nullable Object[] stored) {
    this.stored = stored;
  }

  protected abstract @Nullable V expose(@Nullable Object value);

  @Override
  public final int size() {
    return stored.length / 2;
  }

  @Override
  public final Iterator<Map.Entry<String, V>> iterator() {
    return new Iterator<>() {
      private int position;

      @Override
      public boolean hasNext() {
        return position < stored.length;
      }

      @Override
      public Map.Entry<String, V> next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        position += 2;
        return new AbstractMap.SimpleImmutableEntry<>(
            FrozenMap.keyAt(stored, position - 2), expose(stored[position - 1]));
      }
    };
  }

  /** Declares the order, so that a copy of the map keeps it. */
  @Override
  public final Spliterator<Map.Entry<String, V>> spliterator() {
    return Spliterators.spliterator(this, Spliterator.DISTINCT | Spliterator.ORDERED);
  }
}
