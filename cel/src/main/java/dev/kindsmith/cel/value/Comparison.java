package dev.kindsmith.cel.value;

import com.google.common.primitives.UnsignedLong;
import dev.cel.common.CelOptions;
import dev.cel.common.types.TypeType;
import dev.cel.common.values.CelByteString;
import dev.cel.runtime.RuntimeEquality;
import dev.cel.runtime.RuntimeHelpers;
import java.time.Duration;
import java.time.Instant;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Equality and order of the values in a rule. */
public final class Comparison {
  /** The library's equality, which knows that 1, 1u and 1.0 are equal, but not our lists. */
  public static final RuntimeEquality SCALARS =
      RuntimeEquality.create(RuntimeHelpers.create(), CelOptions.current().build());

  private Comparison() {}

  public static boolean equal(Object left, Object right) {
    if (left instanceof String || left instanceof Boolean) {
      return left.equals(right);
    } else if (left instanceof List<?> list) {
      return right instanceof List<?> other && equalLists(list, other);
    } else if (left instanceof Map<?, ?> map) {
      return right instanceof Map<?, ?> other && equalMaps(map, other);
    } else if (left instanceof Optional<?> optional) {
      return right instanceof Optional<?> other
          && bothAbsentOrEqual(optional.orElse(null), other.orElse(null));
    } else if (left instanceof Amount amount) {
      return right instanceof Amount other && amount.value().compareTo(other.value()) == 0;
    } else if (left instanceof TypeType type) {
      return right instanceof TypeType other
          && type.containingTypeName().equals(other.containingTypeName());
    }
    return (left instanceof Number && right instanceof Number)
        ? SCALARS.objectEquals(left, right)
        : left.equals(right);
  }

  static boolean bothAbsentOrEqual(@Nullable Object left, @Nullable Object right) {
    return (left == null || right == null) ? (left == null && right == null) : equal(left, right);
  }

  private static boolean equalLists(List<?> list, List<?> other) {
    if (list instanceof KeyedList keyed) {
      return keyed.sameAs(other);
    }
    Iterator<?> others = other.iterator();
    return list.size() == other.size()
        && list.stream().allMatch(item -> equal(item, others.next()));
  }

  private static boolean equalMaps(Map<?, ?> map, Map<?, ?> other) {
    if (map instanceof MapReading reading) {
      return reading.sameAs(other);
    }
    return map.size() == other.size()
        && map.entrySet().stream()
            .allMatch(
                entry ->
                    bothAbsentOrEqual(
                        entry.getValue(), SCALARS.findInMap(other, entry.getKey()).orElse(null)));
  }

  public static int indexOf(List<?> list, Object item) {
    for (int i = 0; i < list.size(); i++) {
      if (equal(list.get(i), item)) {
        return i;
      }
    }
    return -1;
  }

  public static int lastIndexOf(List<?> list, Object item) {
    int index = list.size() - 1;
    while (index >= 0 && !equal(list.get(index), item)) {
      index--;
    }
    return index;
  }

  /** As {@code compareTo}, with text by code point. Values of unlike types count as level. */
  public static int order(Object left, Object right) {
    if (left instanceof String a && right instanceof String b) {
      return byCodePoint(a, b);
    } else if (left instanceof Long a && right instanceof Long b) {
      return a.compareTo(b);
    } else if (left instanceof UnsignedLong a && right instanceof UnsignedLong b) {
      return a.compareTo(b);
    } else if (left instanceof Number a && right instanceof Number b) {
      return a.doubleValue() < b.doubleValue() ? -1 : a.doubleValue() > b.doubleValue() ? 1 : 0;
    } else if (left instanceof Boolean a && right instanceof Boolean b) {
      return a.compareTo(b);
    } else if (left instanceof Duration a && right instanceof Duration b) {
      return a.compareTo(b);
    } else if (left instanceof Instant a && right instanceof Instant b) {
      return a.compareTo(b);
    } else if (left instanceof CelByteString a && right instanceof CelByteString b) {
      return CelByteString.unsignedLexicographicalComparator().compare(a, b);
    }
    return 0;
  }

  private static int byCodePoint(String left, String right) {
    for (int i = 0; i < left.length() && i < right.length(); i++) {
      if (left.charAt(i) != right.charAt(i)) {
        return Integer.compare(left.codePointAt(i), right.codePointAt(i));
      }
    }
    return Integer.compare(left.length(), right.length());
  }
}
