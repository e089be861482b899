package dev.kindsmith.common.admit;

import dev.kindsmith.common.admit.Finding.Reason;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.ValuePath;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The constraints that look at one value and not inside it. Each applies to its own JSON type. */
final class ValueRules {
  // What a server forgives when it divides floating-point numbers.
  private static final double TOLERANCE = 1e-9;
  private static final double LARGEST_EXACT = 0x1p53;

  private ValueRules() {}

  /** Checks all but the size. */
  static void check(
      Facets facets, @Nullable Object value, ValuePath path, Consumer<Finding> broken) {
    if (value instanceof Number number) {
      checkNumber(facets, number, message -> broken.accept(new Finding(path, message)));
    } else if (value instanceof String text) {
      String pattern = facets.get(Facet.PATTERN);
      if (pattern != null && Re2.canRun(pattern) && !Re2.find(pattern, text)) {
        broken.accept(new Finding(path, "must match the pattern " + pattern));
      }
      String format = facets.get(Facet.FORMAT);
      if (format != null && !Formats.accepts(format, text)) {
        broken.accept(new Finding(path, Reason.TYPE_INVALID, "must be in the format " + format));
      }
    }
  }

  static void checkSize(Facets facets, Object value, ValuePath path, Consumer<Finding> broken) {
    String min = facets.get(Facet.MIN_SIZE);
    String max = facets.get(Facet.MAX_SIZE);
    int size = min == null && max == null ? -1 : size(value);
    if (size >= 0 && min != null && size < Double.parseDouble(min)) {
      broken.accept(new Finding(path, "must have at least " + counted(min, value)));
    }
    if (size >= 0 && max != null && size > Double.parseDouble(max)) {
      Reason reason = value instanceof String ? Reason.TOO_LONG : Reason.TOO_MANY;
      broken.accept(new Finding(path, reason, "must have at most " + counted(max, value)));
    }
  }

  /** Whether the value has the JSON Schema type. */
  static boolean hasType(String type, @Nullable Object value) {
    return switch (type) {
      case "string" -> value instanceof String;
      case "boolean" -> value instanceof Boolean;
      case "number" -> value instanceof Number;
      case "integer" -> value instanceof Number number && isWhole(Canonical.decimal(number));
      case "array" -> value instanceof List<?>;
      case "object" -> value instanceof Map<?, ?>;
      default -> true;
    };
  }

  private static boolean isWhole(BigDecimal number) {
    return number.stripTrailingZeros().scale() <= 0;
  }

  private static void checkNumber(Facets facets, Number value, Consumer<String> broken) {
    BigDecimal number = Canonical.decimal(value);
    boolean above = facets.has(Facet.EXCLUSIVE_MINIMUM);
    bounds(facets, Facet.MINIMUM, value)
        .filter(minimum -> number.compareTo(minimum) < (above ? 1 : 0))
        .findFirst()
        .ifPresent(
            minimum ->
                broken.accept(
                    (above ? "must be greater than " : "must be at least ")
                        + minimum.toPlainString()));
    boolean below = facets.has(Facet.EXCLUSIVE_MAXIMUM);
    bounds(facets, Facet.MAXIMUM, value)
        .filter(maximum -> number.compareTo(maximum) > (below ? -1 : 0))
        .findFirst()
        .ifPresent(
            maximum ->
                broken.accept(
                    (below ? "must be less than " : "must be at most ") + maximum.toPlainString()));
    String step = facets.get(Facet.MULTIPLE_OF);
    if (step != null && !isMultiple(value, Double.parseDouble(step))) {
      broken.accept("must be a multiple of " + step);
    }
  }

  // To compare a number that has no decimal point, a server cuts the fraction off the bound.
  private static Stream<BigDecimal> bounds(Facets facets, Facet facet, Number value) {
    boolean cut = value instanceof Integer || value instanceof Long;
    return facets.all(facet).stream()
        .map(BigDecimal::new)
        .flatMap(
            bound ->
                cut ? Stream.of(bound, bound.setScale(0, RoundingMode.DOWN)) : Stream.of(bound));
  }

  /** As a server divides, faults and all: to it neither 19.99 nor 3 is a multiple of 0.01. */
  private static boolean isMultiple(Number value, double step) {
    if (value instanceof Integer || value instanceof Long) {
      return (long) step > 0 && value.longValue() % (long) step == 0;
    }
    double times = step < 1 ? 1 / step * value.doubleValue() : value.doubleValue() / step;
    double whole = Math.floor(times);
    return step > 0
        && Math.abs(times) < LARGEST_EXACT
        && (times == whole || (whole > 0 && (times - whole) / (times + whole) < TOLERANCE));
  }

  private static int size(Object value) {
    if (value instanceof String text) {
      return text.codePointCount(0, text.length());
    }
    return value instanceof List<?> list
        ? list.size()
        : value instanceof Map<?, ?> map ? map.size() : -1;
  }

  private static String counted(String count, Object value) {
    if (value instanceof Map<?, ?>) {
      return count + (count.equals("1") ? " entry" : " entries");
    }
    return count
        + (value instanceof String ? " character" : " item")
        + (count.equals("1") ? "" : "s");
  }
}
