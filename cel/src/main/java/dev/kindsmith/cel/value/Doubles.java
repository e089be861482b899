package dev.kindsmith.cel.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Doubles, read and spelt as Go does. */
public final class Doubles {
  private static final Pattern FINITE =
      Pattern.compile(
          "(?i)[-+]?((\\d++\\.?\\d*+|\\.\\d++)(e[-+]?\\d++)?|0x\\.?\\p{XDigit}++\\.?\\p{XDigit}*+p[-+]?\\d++)");
  private static final Pattern INFINITE = Pattern.compile("(?i)[-+]?inf(inity)?");

  private Doubles() {}

  /** The number, or null. Java's own parser also takes spaces around it, and a suffix. */
  public static @Nullable Double parse(String text) {
    if (INFINITE.matcher(text).matches()) {
      return text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    } else if (!FINITE.matcher(text).matches()) {
      return text.equalsIgnoreCase("nan") ? Double.NaN : null;
    }
    double number = Double.parseDouble(text);
    return Double.isFinite(number) ? number : null;
  }

  /** What {@code string()} gives: {@code 1}, {@code 0.5} or {@code 1e+06}. */
  public static String spell(double number) {
    if (!Double.isFinite(number)) {
      return Double.isNaN(number) ? "NaN" : number > 0 ? "+Inf" : "-Inf";
    } else if (number == 0) {
      return 1 / number < 0 ? "-0" : "0";
    }
    BigDecimal digits = shortest(number);
    int exponent = exponent(digits);
    return exponent >= -4 && exponent < 6
        ? digits.toPlainString()
        : String.format(
            Locale.ROOT,
            "%se%+03d",
            digits.movePointLeft(exponent).stripTrailingZeros().toPlainString(),
            exponent);
  }

  /** The power of ten of the first digit. */
  public static int exponent(BigDecimal number) {
    return number.signum() == 0 ? 0 : number.precision() - number.scale() - 1;
  }

  /** The fewest digits that read back as the number. Before JDK 19, {@code toString} has more. */
  static BigDecimal shortest(double number) {
    BigDecimal exact = new BigDecimal(number);
    for (int precision = 1; ; precision++) {
      BigDecimal rounded = exact.round(new MathContext(precision, RoundingMode.HALF_EVEN));
      if (rounded.doubleValue() == number) {
        return rounded.stripTrailingZeros();
      }
    }
  }
}
