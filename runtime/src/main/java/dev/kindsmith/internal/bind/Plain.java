package dev.kindsmith.internal.bind;

import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sDuration;
import dev.kindsmith.MicroTime;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.internal.store.EntrySet;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Limits;
import dev.kindsmith.internal.value.Mismatch;
import dev.kindsmith.internal.value.PlainNumbers;
import dev.kindsmith.internal.value.Spelled;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stored values as plain JSON values: null, Boolean, String, List, Map and {@link PlainNumbers}.
 */
public final class Plain {
  private Plain() {}

  /** A read-only plain view of a stored value, or of a collection of them. */
  public static @Nullable Object view(@Nullable Object stored) {
    if (stored == null || stored instanceof String || stored instanceof Boolean) {
      return stored;
    } else if (stored instanceof Slotted object) {
      return new StructView(object, false);
    } else if (stored instanceof FrozenList<?> list) {
      return new ListView(list);
    } else if (stored instanceof FrozenMap<?> map) {
      return new MapView(map);
    } else if (stored instanceof Number number) {
      return PlainNumbers.of(number);
    } else if (stored instanceof Spelled spelled) {
      return spelled.number();
    } else if (stored instanceof JsonValue json) {
      return json.toPlain();
    } else if (stored instanceof IntOrString either) {
      return either.isNumber() ? PlainNumbers.of(either.longValue()) : either.stringValue();
    } else if (stored instanceof Bytes bytes) {
      return bytes.toBase64();
    } else if (stored instanceof Quantity
        || stored instanceof Time
        || stored instanceof MicroTime
        || stored instanceof K8sDuration
        || stored instanceof OpenEnum<?>) {
      return stored.toString();
    }
    throw new Mismatch("expected a JSON value, but found " + Mismatch.describe(stored));
  }

  /** The read-only plain view of a whole object, which always has a resource's constants. */
  public static Map<String, @Nullable Object> asMap(Slotted object) {
    return new StructView(object, true);
  }

  /**
   * Whether the value is the view of a Patch's {@linkplain FrozenList#isPartial partial} list or
   * map.
   */
  public static boolean isPartial(@Nullable Object view) {
    return (view instanceof ListView items && items.list.isPartial)
        || (view instanceof MapView entries && entries.map.isPartial);
  }

  /** A deep, immutable, plain copy of anything that has a JSON form. */
  public static @Nullable Object freeze(@Nullable Object value, int depth) {
    if (value instanceof Slotted object) {
      return freeze(asMap(object), depth);
    }
    if (!(value instanceof Map<?, ?> || value instanceof Collection<?>)) {
      return view(value);
    }
    int inner = Limits.deeper(depth);
    boolean isMap = value instanceof Map<?, ?>;
    @Nullable Object[] copy =
        (isMap
                ? FrozenMap.orderedEntries((Map<?, ?>) value)
                : FrozenList.storedItems((Collection<?>) value))
            .clone();
    for (int i = isMap ? 1 : 0; i < copy.length; i += isMap ? 2 : 1) {
      try {
        copy[i] = freeze(copy[i], inner);
      } catch (Mismatch mismatch) {
        throw isMap ? mismatch.in(FrozenMap.keyAt(copy, i - 1)) : mismatch.in(i);
      }
    }
    return isMap ? FrozenMap.wrap(copy) : FrozenList.wrap(copy);
  }

  private static final class ListView extends AbstractList<@Nullable Object>
      implements RandomAccess {
    private final FrozenList<?> list;

    ListView(FrozenList<?> list) {
      this.list = list;
    }

    @Override
    public @Nullable Object get(int index) {
      return view(list.stored[index]);
    }

    @Override
    public int size() {
      return list.size();
    }
  }

  private static final class MapView extends AbstractMap<String, @Nullable Object> {
    private final FrozenMap<?> map;

    MapView(FrozenMap<?> map) {
      this.map = map;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
      return map.containsKey(key);
    }

    @Override
    public @Nullable Object get(@Nullable Object key) {
      Object stored = map.stored(key);
      return stored == Slots.ABSENT ? null : view(stored);
    }

    @Override
    public Set<Entry<String, @Nullable Object>> entrySet() {
      return entries(map.stored);
    }
  }

  static Set<Map.Entry<String, @Nullable Object>> entries(@Nullable Object[] stored) {
    return new EntrySet<@Nullable Object>(stored) {
      @Override
      protected @Nullable Object expose(@Nullable Object value) {
        return view(value);
      }
    };
  }
}
