package dev.kindsmith.common.yaml;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;

/** Numbers as they come out of Go's JSON encoder, through which kubectl passes every document. */
final class GoNumbers {
  // From here on Go writes an exponent, so the number no longer reads as an integer.
  private static final double EXPONENT_FORM = 1e21;

  private GoNumbers() {}

  static Number narrow(BigInteger value) {
    if (value.bitLength() < Integer.SIZE) {
      return value.intValue();
    }
    if (value.bitLength() < Long.SIZE) {
      return value.longValue();
    }
    return value;
  }

  /** Turns {@code 3.0} and {@code 1e3} into integers, which is why they suit an integer field. */
  static Number wholeIfPossible(double value) {
    if (value != Math.rint(value) || Math.abs(value) >= EXPONENT_FORM) {
      return value;
    }
    return narrow(new BigDecimal(shortest(value)).toBigInteger());
  }

  /** The fewest digits that read back the same, which JDK 17's own conversion does not promise. */
  static String shortest(double value) {
    return NumberOutput.toString(value, true);
  }

  /** A float used as a key: single precision, in Go's {@code %g} format. */
  static String keyText(double value) {
    float single = (float) value;
    if (!Float.isFinite(single)) {
      return Float.isNaN(single) ? ".nan" : single > 0 ? ".inf" : "-.inf";
    }
    BigDecimal decimal = new BigDecimal(NumberOutput.toString(single, true)).stripTrailingZeros();
    int exponent = decimal.precision() - decimal.scale() - 1;
    if (exponent >= -4 && exponent < 6) {
      return decimal.toPlainString();
    }
    String mantissa = decimal.movePointLeft(exponent).stripTrailingZeros().toPlainString();
    return String.format(Locale.ROOT, "%se%+03d", mantissa, exponent);
  }
}
