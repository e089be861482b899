package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;
import dev.cel.common.types.OpaqueType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A quantity as a rule has it. The grammar is looser than a field's ({@code "Mi"} is zero), and
 * whether it counts as an integer depends on how it was written: {@code "1000m"} does not.
 *
 * @param value with the scale that it was written in
 * @param compact whether a server holds its digits in 64 bits, as it must to give an integer
 */
public record Amount(BigDecimal value, boolean compact) implements LibraryValue {
  public static final CelType TYPE = OpaqueType.create("kubernetes.Quantity");

  private static final Pattern SYNTAX =
      Pattern.compile(
          "([-+]?)(0*+)(\\d*+)(?:\\.(\\d*+))?(?:([KMGTPE])i|([numkMGTPE])|[eE]([-+]?\\d{1,9}))?");
  private static final int FINEST_SCALE = 9;
  private static final int COMPACT_DIGITS = 18;
  private static final int MOST_DIGITS = 10_000;
  private static final BigDecimal LARGEST_BINARY = BigDecimal.valueOf(Long.MAX_VALUE);

  public static Amount of(long number) {
    return new Amount(BigDecimal.valueOf(number), true);
  }

  /** The quantity, or null if the text is not one. */
  public static @Nullable Amount parse(String text) {
    Matcher parts = SYNTAX.matcher(text);
    if (text.isEmpty() || !parts.matches()) {
      return null;
    }
    String whole = parts.group(3).isEmpty() ? "0" : parts.group(3);
    String fraction = Objects.requireNonNullElse(parts.group(4), "");
    requireFewDigits(whole.length() + fraction.length());
    BigDecimal number =
        new BigDecimal(new BigInteger(parts.group(1) + whole + fraction), fraction.length());
    boolean binary = parts.group(5) != null;
    boolean compact;
    if (binary) {
      int steps = "KMGTPE".indexOf(parts.group(5)) + 1;
      number = number.multiply(BigDecimal.valueOf(1L << (10 * steps)));
      compact = fraction.isEmpty() && whole.length() + 3 * steps < 15;
    } else {
      number = number.scaleByPowerOfTen(exponent(parts.group(6), parts.group(7)));
      compact =
          whole.length() + fraction.length() <= COMPACT_DIGITS && number.scale() <= FINEST_SCALE;
    }
    if (compact) {
      return new Amount(number, true);
    } else if ((parts.group(2) + parts.group(3) + fraction).isEmpty()) {
      return null;
    }
    BigDecimal rounded = roundUp(number);
    return new Amount(
        binary ? rounded.min(LARGEST_BINARY).max(LARGEST_BINARY.negate()) : rounded, false);
  }

  private static int exponent(@Nullable String suffix, @Nullable String written) {
    if (suffix != null) {
      return 3 * "num_kMGTPE".indexOf(suffix) - FINEST_SCALE;
    }
    return written == null ? 0 : Integer.parseInt(written);
  }

  private static BigDecimal roundUp(BigDecimal number) {
    if (number.scale() - number.precision() >= FINEST_SCALE) {
      return BigDecimal.valueOf(number.signum(), FINEST_SCALE);
    }
    requireFewDigits(-(long) number.scale());
    return number.setScale(FINEST_SCALE, RoundingMode.UP);
  }

  // Arithmetic on "1e999999999" would run for hours, at a cost of 1.
  private static void requireFewDigits(long digits) {
    if (digits > MOST_DIGITS) {
      throw new Runaway();
    }
  }

  public Amount plus(Amount other) {
    if (compact && other.compact && (value.signum() == 0 || other.value.signum() == 0)) {
      return other.value.signum() == 0 ? this : other;
    }
    requireFewDigits(Math.abs((long) value.scale() - other.value.scale()));
    BigDecimal sum = value.add(other.value);
    return new Amount(sum, compact && other.compact && sum.unscaledValue().bitLength() < Long.SIZE);
  }

  public Amount minus(Amount other) {
    return plus(new Amount(other.value.negate(), other.compact));
  }

  /** The number, or null if a server would not give it as an integer. */
  public @Nullable Long asInteger() {
    if (!compact || value.scale() > 0 || value.abs().compareTo(LARGEST_BINARY) > 0) {
      return null;
    }
    return value.longValue();
  }

  /** The digits times a power of ten, which is not always the nearest double. */
  public double asApproximateFloat() {
    int exponent = -value.scale();
    double power = Double.parseDouble("1e" + Math.abs(exponent));
    return value.unscaledValue().doubleValue() * (exponent < 0 ? 1 / power : power);
  }

  @Override
  public CelType type() {
    return TYPE;
  }
}
