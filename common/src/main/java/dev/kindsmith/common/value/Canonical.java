package dev.kindsmith.common.value;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The one equality of plain values: the order of keys and the class or spelling of a number do not
 * count.
 */
public final class Canonical {
  private Canonical() {}

  /** Whether the two are the same JSON. */
  public static boolean same(@Nullable Object left, @Nullable Object right) {
    if (left instanceof Number number && right instanceof Number other) {
      return number.equals(other) || decimal(number).compareTo(decimal(other)) == 0;
    }
    boolean isComposite = left instanceof Map<?, ?> || left instanceof List<?>;
    return isComposite ? text(left).equals(text(right)) : Objects.equals(left, right);
  }

  /**
   * Text that two values share just if they are the {@link #same}, by which to find one in a hash.
   * Digests that users keep are made from it, so it may never change.
   */
  public static String text(@Nullable Object value) {
    StringBuilder text = new StringBuilder();
    append(value, text);
    return text.toString();
  }

  /** The number's exact value, as it would be written. */
  public static BigDecimal decimal(Number number) {
    return number instanceof BigDecimal decimal ? decimal : new BigDecimal(number.toString());
  }

  private static void append(@Nullable Object value, StringBuilder text) {
    if (value instanceof Map<?, ?>) {
      text.append('{');
      for (Map.Entry<String, @Nullable Object> entry :
          new TreeMap<>(Trees.object(value)).entrySet()) {
        append(entry.getKey(), text);
        append(entry.getValue(), text);
      }
      text.append('}');
    } else if (value instanceof List<?> list) {
      text.append('[');
      for (Object item : list) {
        append(item, text);
      }
      text.append(']');
    } else if (value instanceof String string) {
      text.append(string.length()).append('"').append(string);
    } else if (value instanceof Number number) {
      text.append(decimal(number).stripTrailingZeros()).append(',');
    } else {
      text.append(value).append(',');
    }
  }
}
