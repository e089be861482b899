package dev.kindsmith.internal.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.List;

/** The grammar of quantities: a signed decimal, then a suffix or an exponent. */
public final class QuantityText {
  private static final String EXPECTED = "expected a quantity such as 500m, 1.5Gi or 1e3";

  /** From 10^-9 to 10^18, in steps of 10^3. */
  private static final List<String> DECIMAL =
      List.of("n", "u", "m", "", "k", "M", "G", "T", "P", "E");

  /** From 2^10 to 2^60, in steps of 2^10. */
  private static final List<String> BINARY = List.of("Ki", "Mi", "Gi", "Ti", "Pi", "Ei");

  private static final int MILLI_SCALE = 3;
  private static final int FINEST_SCALE = 9;
  private static final int LARGEST_SUFFIX = 18;

  private QuantityText() {}

  public static void check(String text) {
    if (text.length() > Limits.NUMBER_LENGTH) {
      throw new BadText(
          "expected a quantity of at most " + Limits.NUMBER_LENGTH + " characters", null);
    }
    String suffix = text.substring(numberEnd(text));
    if (!BINARY.contains(suffix)) {
      exponent(suffix, text);
    }
  }

  public static BigDecimal valueOf(String text) {
    int end = numberEnd(text);
    String suffix = text.substring(end);
    BigDecimal number = new BigDecimal(text.substring(0, end));
    int binary = BINARY.indexOf(suffix) + 1;
    BigDecimal exact =
        binary > 0
            ? number.multiply(BigDecimal.valueOf(1L << (10 * binary)))
            : number.scaleByPowerOfTen(exponent(suffix, text));
    BigDecimal rounded = exact.setScale(FINEST_SCALE, RoundingMode.UP).stripTrailingZeros();
    return rounded.scale() < 0 ? rounded.setScale(0) : rounded;
  }

  /** The shortest whole number and suffix, of the same sort as another quantity's. */
  public static String spell(BigDecimal amount, String other) {
    String style = other.strip();
    if (amount.signum() == 0) {
      return "0";
    }
    String styleSuffix = style.substring(numberEnd(style));
    BigDecimal stripped = amount.stripTrailingZeros();
    if (BINARY.contains(styleSuffix)
        && stripped.scale() <= 0
        && stripped.abs().compareTo(BigDecimal.valueOf(1024)) >= 0) {
      BigInteger whole = stripped.toBigInteger();
      int steps = Math.min(whole.getLowestSetBit() / 10, BINARY.size());
      return whole.shiftRight(10 * steps) + (steps == 0 ? "" : BINARY.get(steps - 1));
    }
    boolean usesExponent = !BINARY.contains(styleSuffix) && !DECIMAL.contains(styleSuffix);
    int largest = usesExponent ? Limits.QUANTITY_EXPONENT : LARGEST_SUFFIX;
    int exponent = 3 * Math.floorDiv(Math.min(-stripped.scale(), largest), 3);
    BigInteger digits = stripped.scaleByPowerOfTen(-exponent).toBigInteger();
    if (usesExponent) {
      return exponent == 0 ? digits.toString() : digits + "e" + exponent;
    }
    return digits + DECIMAL.get((exponent + FINEST_SCALE) / 3);
  }

  /** The decimals that a fraction of this amount keeps. One that is finer than 1m stays fine. */
  public static int decimalsKept(BigDecimal amount, String text) {
    boolean countsBytes =
        BINARY.contains(text.substring(numberEnd(text)))
            || amount.abs().compareTo(BigDecimal.valueOf(1000)) >= 0;
    return countsBytes ? 0 : amount.scale() > MILLI_SCALE ? FINEST_SCALE : MILLI_SCALE;
  }

  private static int numberEnd(String text) {
    int end = text.startsWith("+") || text.startsWith("-") ? 1 : 0;
    boolean hasDigit = false;
    boolean hasPoint = false;
    for (; end < text.length(); end++) {
      char next = text.charAt(end);
      if (next >= '0' && next <= '9') {
        hasDigit = true;
      } else if (next == '.' && !hasPoint) {
        hasPoint = true;
      } else {
        break;
      }
    }
    if (!hasDigit) {
      throw new BadText(EXPECTED, text);
    }
    return end;
  }

  private static int exponent(String suffix, String text) {
    int decimal = DECIMAL.indexOf(suffix);
    if (decimal >= 0) {
      return 3 * decimal - FINEST_SCALE;
    }
    if (!suffix.matches("[eE][+-]?[0-9]+")) {
      throw new BadText(EXPECTED, text);
    }
    BigInteger exponent = new BigInteger(suffix.substring(1));
    if (exponent.abs().compareTo(BigInteger.valueOf(Limits.QUANTITY_EXPONENT)) > 0) {
      throw new BadText(
          "expected a quantity whose exponent is within " + Limits.QUANTITY_EXPONENT, text);
    }
    return exponent.intValue();
  }
}
