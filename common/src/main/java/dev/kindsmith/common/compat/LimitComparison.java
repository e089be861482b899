package dev.kindsmith.common.compat;

import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.admit.ReadableText;
import dev.kindsmith.common.schema.Keyword;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.yaml.JsonText;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the limits on one value that have become tighter. One that a generated CRD has only so that
 * a class can read what is stored does not count if the old format promised as much, as {@code
 * int32} promises the range of an int.
 */
final class LimitComparison {
  private static final List<Map<String, String>> EITHER_TYPE =
      List.of(Map.of("type", "integer"), Map.of("type", "string"));

  private static final Set<String> BOUNDS =
      Set.of("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum");

  private final OpenApiNode before;
  private final OpenApiNode after;
  private final List<String> changes = new ArrayList<>();

  private LimitComparison(OpenApiNode before, OpenApiNode after) {
    this.before = before;
    this.after = after;
  }

  /** Words for each tighter limit, for two schemas of one type. */
  static List<String> tightened(OpenApiNode before, OpenApiNode after) {
    LimitComparison limits = new LimitComparison(before, after);
    limits.bound(Keyword.MINIMUM);
    limits.bound(Keyword.MAXIMUM);
    if (limits.changes.size() == 2
        && Canonical.same(boundOf(after, Keyword.MINIMUM), Integer.MIN_VALUE)) {
      // A field that has become an int is one change, and its maximum says so.
      limits.changes.remove(0);
    }
    Keyword.sizes().forEach(size -> limits.size(size.text(), size.tighteningSign()));
    limits.multiple();
    limits.allowedValues();
    limits.format();
    limits.pattern();
    limits.combinators();
    return limits.changes;
  }

  private void bound(Keyword bound) {
    String keyword = bound.text();
    String exclusive = Objects.requireNonNull(bound.exclusiveFlag()).text();
    int sign = bound.tighteningSign();
    BigDecimal now = boundOf(after, bound);
    if (now == null) {
      return;
    }
    BigDecimal old = boundOf(before, bound);
    boolean wasOpen = before.flag(exclusive);
    boolean isOpen = after.flag(exclusive);
    if (allAllowed(
        value ->
            value instanceof Number number
                && Canonical.decimal(number).compareTo(now) * sign >= (isOpen ? 1 : 0))) {
      return;
    } else if (old == null) {
      changes.add("has the new " + keyword + " " + boundText(now, isOpen));
      return;
    }
    int move =
        after.type().equals("integer")
            ? firstInteger(now, isOpen, sign).compareTo(firstInteger(old, wasOpen, sign)) * sign
            : now.compareTo(old) == 0
                ? Boolean.compare(isOpen, wasOpen)
                : now.compareTo(old) * sign;
    if (move > 0) {
      changes.add(
          "has the %s %s, which was %s"
              .formatted(keyword, boundText(now, isOpen), boundText(old, wasOpen)));
    }
  }

  /** A server does not enforce the format int32, but clients can hold no more than its range. */
  private static @Nullable BigDecimal boundOf(OpenApiNode node, Keyword bound) {
    BigDecimal stated = node.number(bound.text());
    return stated != null || !node.format().equals("int32")
        ? stated
        : BigDecimal.valueOf(bound == Keyword.MINIMUM ? Integer.MIN_VALUE : Integer.MAX_VALUE);
  }

  /** The first integer that a bound allows. One with a vast exponent is too costly to round. */
  private static BigDecimal firstInteger(BigDecimal bound, boolean isOpen, int sign) {
    if (Math.abs((long) bound.scale()) > Double.MAX_EXPONENT) {
      return bound;
    }
    BigDecimal whole = bound.setScale(0, sign > 0 ? RoundingMode.CEILING : RoundingMode.FLOOR);
    return isOpen && whole.compareTo(bound) == 0 ? whole.add(BigDecimal.valueOf(sign)) : whole;
  }

  private static String boundText(BigDecimal bound, boolean isOpen) {
    return bound + (isOpen ? " (exclusive)" : "");
  }

  private void size(String keyword, int sign) {
    BigDecimal now = after.number(keyword);
    BigDecimal old = before.number(keyword);
    if (now == null || (sign > 0 ? now.signum() == 0 : isLengthOfQuantity(now))) {
      return;
    }
    if (keyword.endsWith("Properties")
        && now.compareTo(BigDecimal.ONE) == 0
        && RuleComparison.alwaysHasOneField(
            before, after, sign > 0 ? OneOf.Bound.AT_LEAST : OneOf.Bound.AT_MOST)) {
      return;
    }
    if (old == null) {
      if (!allAllowed(
          value ->
              value instanceof String text
                  && Integer.compare(text.codePointCount(0, text.length()), now.intValue()) * sign
                      >= 0)) {
        changes.add("has the new " + keyword + " " + now);
      }
    } else if (now.compareTo(old) * sign > 0) {
      changes.add("has the %s %s, which was %s".formatted(keyword, now, old));
    }
  }

  private boolean isLengthOfQuantity(BigDecimal length) {
    return after.type().equals(OpenApiNode.INT_OR_STRING)
        && after.get(Keyword.PATTERN.text()) != null
        && length.intValue() == ReadableText.QUANTITY_LENGTH;
  }

  /** Whether there was an enum, and each of its values passes. */
  private boolean allAllowed(Predicate<@Nullable Object> test) {
    return !before.list("enum").isEmpty() && before.list("enum").stream().allMatch(test);
  }

  private void multiple() {
    BigDecimal now = after.number(Keyword.MULTIPLE_OF.text());
    BigDecimal old = before.number(Keyword.MULTIPLE_OF.text());
    BigDecimal step = old == null && before.type().equals("integer") ? BigDecimal.ONE : old;
    if (now != null && now.signum() != 0 && (step == null || step.remainder(now).signum() != 0)) {
      changes.add("must now be a multiple of " + now);
    }
  }

  private void allowedValues() {
    List<@Nullable Object> now = after.list("enum");
    if (now.isEmpty()) {
      return;
    }
    Set<String> allowed = now.stream().map(Canonical::text).collect(Collectors.toSet());
    List<@Nullable Object> lost = new ArrayList<>(before.list("enum"));
    if (lost.isEmpty()) {
      changes.add("now allows only " + JsonText.write(now));
      return;
    }
    lost.removeIf(value -> value == null || allowed.contains(Canonical.text(value)));
    if (!lost.isEmpty()) {
      changes.add("no longer allows " + JsonText.write(lost));
    }
  }

  /** A server ignores hyphens in a format's name, and formats that it does not know. */
  private void format() {
    String now = after.text(Keyword.FORMAT.text(), "");
    String bare = now.replace("-", "");
    if (!bare.equals(before.text(Keyword.FORMAT.text(), "").replace("-", ""))
        && !bare.equals("password")
        && Formats.names().stream().anyMatch(name -> name.replace("-", "").equals(bare))
        && !allAllowed(value -> value instanceof String text && Formats.accepts(now, text))) {
      changes.add("must now have the format " + now);
    }
  }

  private void pattern() {
    String now = after.text(Keyword.PATTERN.text(), "");
    String old = before.text(Keyword.PATTERN.text(), "");
    if (now.isEmpty() || now.equals(old) || now.equals(ReadableText.withWholeExponent(old))) {
      return;
    }
    boolean wasMicroTime =
        old.equals(Formats.MICRO_TIME_PATTERN)
            || old.equals(ReadableText.pattern(ValueKind.MICRO_TIME));
    boolean isTime = now.equals(ReadableText.pattern(ValueKind.TIME));
    boolean isImplied =
        old.isEmpty()
            ? isTime
            : wasMicroTime && (isTime || now.equals(ReadableText.pattern(ValueKind.MICRO_TIME)));
    if (now.equals(ReadableText.pattern(ValueKind.QUANTITY))) {
      changes.add("must now be a quantity");
    } else if (now.equals(ReadableText.pattern(ValueKind.DURATION))) {
      if (before.format().equals(after.format())) {
        changes.add("must now be a duration such as 1h30m, and no longer one such as 3 days");
      }
    } else if (!isImplied) {
      changes.add(
          old.isEmpty()
              ? "has the new pattern " + now
              : "has the pattern " + now + ", which was " + old);
    }
  }

  /** A combinator that states a union is left to {@link RuleComparison}. */
  private void combinators() {
    List<Map<String, Object>> old = before.combinators();
    for (Map<String, Object> combinator : after.combinators()) {
      OpenApiNode branch = OpenApiNode.of(combinator);
      boolean isImplied =
          old.stream().anyMatch(other -> Canonical.same(other, combinator))
              || Canonical.same(branch.get("anyOf"), EITHER_TYPE)
              || OpenApiNode.unionIn(combinator) != null
              || (BOUNDS.containsAll(combinator.keySet()) && tightened(before, branch).isEmpty());
      if (!isImplied) {
        String keyword = combinator.keySet().iterator().next();
        changes.add(
            "has a new or changed " + (Keyword.COMBINATORS.contains(keyword) ? keyword : "allOf"));
      }
    }
  }
}
