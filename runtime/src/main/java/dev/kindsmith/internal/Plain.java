package dev.kindsmith.internal;

import dev.kindsmith.Bytes;
import dev.kindsmith.IntOrString;
import dev.kindsmith.JsonValue;
import dev.kindsmith.MicroTime;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import java.util.RandomAccess;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plain JSON values: null, Boolean, String, List, Map and numbers. An integer is the smallest of
 * Integer, Long and BigInteger; any other number is a Double, or a BigDecimal if that would round.
 */
public final class Plain {
  private Plain() {}

  /** A read-only plain view of a stored value, or of a collection of them. */
  public static @Nullable Object view(@Nullable Object stored) {
    if (stored == null || stored instanceof String || stored instanceof Boolean) {
      return stored;
    } else if (stored instanceof Packed object) {
      return new StructView(object, false);
    } else if (stored instanceof FrozenList<?> list) {
      return new ListView(list);
    } else if (stored instanceof FrozenMap<?> map) {
      return new MapView(map);
    } else if (stored instanceof Number number) {
      return number(number);
    } else if (stored instanceof Spelled spelled) {
      return spelled.number();
    } else if (stored instanceof JsonValue json) {
      return json.toPlain();
    } else if (stored instanceof IntOrString either) {
      return either.isNumber() ? number(either.longValue()) : either.stringValue();
    } else if (stored instanceof Bytes bytes) {
      return bytes.toBase64();
    } else if (stored instanceof Quantity
        || stored instanceof Time
        || stored instanceof MicroTime
        || stored instanceof OpenEnum<?>) {
      return stored.toString();
    }
    throw new Mismatch("expected a JSON value, but found " + describe(stored));
  }

  /** The read-only plain view of a whole object, which always has a resource's constants. */
  public static Map<String, @Nullable Object> asMap(Packed object) {
    return new StructView(object, true);
  }

  /** A deep, immutable, plain copy of anything that has a JSON form. */
  static @Nullable Object freeze(@Nullable Object value, int depth) {
    if (value instanceof Packed object) {
      return freeze(asMap(object), depth);
    }
    if (!(value instanceof Map<?, ?> || value instanceof Collection<?>)) {
      return view(value);
    }
    int inner = Limits.deeper(depth);
    boolean isMap = value instanceof Map<?, ?>;
    @Nullable Object[] copy =
        (isMap
                ? FrozenMap.storedEntries((Map<?, ?>) value)
                : FrozenList.storedItems((Collection<?>) value))
            .clone();
    for (int i = isMap ? 1 : 0; i < copy.length; i += isMap ? 2 : 1) {
      try {
        copy[i] = freeze(copy[i], inner);
      } catch (Mismatch mismatch) {
        throw mismatch.in(isMap ? FrozenMap.keyAt(copy, i - 1) : i);
      }
    }
    return isMap ? FrozenMap.wrap(copy) : FrozenList.wrap(copy);
  }

  /** The number in its plain class. */
  static Number number(Number number) {
    if (number instanceof Integer) {
      return number;
    } else if (number instanceof Long || number instanceof Short || number instanceof Byte) {
      long value = number.longValue();
      return value == (int) value ? (Number) (int) value : number;
    } else if (number instanceof BigInteger big) {
      return big.bitLength() < Long.SIZE ? number(big.longValue()) : big;
    } else if (number instanceof BigDecimal decimal) {
      double rounded = decimal.doubleValue();
      boolean exact =
          Double.isFinite(rounded) && BigDecimal.valueOf(rounded).compareTo(decimal) == 0;
      return decimal.scale() == 0
          ? number(decimal.toBigInteger())
          : exact ? (Number) rounded : decimal;
    } else if (!(number instanceof Double || number instanceof Float)) {
      throw new Mismatch("expected a JSON value, but found a " + number.getClass().getName());
    } else if (!Double.isFinite(number.doubleValue())) {
      throw new Mismatch("expected a finite number", number);
    }
    // By way of its text, 0.1f stays 0.1.
    return number instanceof Float ? Double.valueOf(number.toString()) : number;
  }

  /** What sort of value this is, for a message that must not show it. */
  static String describe(@Nullable Object value) {
    if (value == null) {
      return "null";
    } else if (value instanceof Boolean) {
      return "a boolean";
    } else if (value instanceof Number) {
      return "a number";
    } else if (value instanceof Collection<?>) {
      return "an array";
    }
    return value instanceof Map<?, ?> ? "an object" : "a " + value.getClass().getName();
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
      @Nullable Object expose(@Nullable Object value) {
        return view(value);
      }
    };
  }
}
