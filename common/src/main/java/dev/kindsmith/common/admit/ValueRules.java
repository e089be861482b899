package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.value.Canonical;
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

  private ValueRules() {}

  static void check(Facets facets, @Nullable Object value, Consumer<String> broken) {
    if (value instanceof Number number) {
      checkNumber(facets, number, broken);
    } else if (value instanceof String text) {
      checkSize(facets, text.codePointCount(0, text.length()), "character", "characters", broken);
      String pattern = facets.get(Facet.PATTERN);
      if (pattern != null && Re2.canRun(pattern) && !Re2.find(pattern, text)) {
        broken.accept("must match the pattern " + pattern);
      }
      String format = facets.get(Facet.FORMAT);
      if (format != null && !Formats.accepts(format, text)) {
        broken.accept("must be in the format " + format);
      }
    } else if (value instanceof List<?> list) {
      checkSize(facets, list.size(), "item", "items", broken);
    } else if (value instanceof Map<?, ?> map) {
      checkSize(facets, map.size(), "entry", "entries", broken);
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
    if (step != null && !isMultiple(number, new BigDecimal(step))) {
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

  private static boolean isMultiple(BigDecimal number, BigDecimal step) {
    if (step.signum() <= 0 || Double.isInfinite(number.doubleValue())) {
      return false;
    }
    if (isWhole(number) && isWhole(step)) {
      return number.remainder(step).signum() == 0;
    }
    double times = number.doubleValue() / step.doubleValue();
    return Math.abs(times - Math.rint(times)) <= TOLERANCE * Math.abs(times);
  }

  private static void checkSize(
      Facets facets, int size, String one, String many, Consumer<String> broken) {
    String min = facets.get(Facet.MIN_SIZE);
    if (min != null && size < Double.parseDouble(min)) {
      broken.accept("must have at least " + min + " " + (min.equals("1") ? one : many));
    }
    String max = facets.get(Facet.MAX_SIZE);
    if (max != null && size > Double.parseDouble(max)) {
      broken.accept("must have at most " + max + " " + (max.equals("1") ? one : many));
    }
  }
}
