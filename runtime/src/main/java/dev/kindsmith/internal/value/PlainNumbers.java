package dev.kindsmith.internal.value;

import java.math.BigDecimal;
import java.math.BigInteger;

/**
 * The classes of plain numbers. An integer is the smallest of Integer, Long and BigInteger; any
 * other number is a Double, or a BigDecimal if that would round.
 */
public final class PlainNumbers {
  private PlainNumbers() {}

  /** The number in its plain class. */
  public static Number of(Number number) {
    if (number instanceof Integer) {
      return number;
    } else if (number instanceof Long || number instanceof Short || number instanceof Byte) {
      long value = number.longValue();
      return value == (int) value ? (Number) (int) value : number;
    } else if (number instanceof BigInteger big) {
      return big.bitLength() < Long.SIZE ? of(big.longValue()) : big;
    } else if (number instanceof BigDecimal decimal) {
      double rounded = decimal.doubleValue();
      boolean exact =
          Double.isFinite(rounded) && BigDecimal.valueOf(rounded).compareTo(decimal) == 0;
      return decimal.scale() == 0 ? of(decimal.toBigInteger()) : exact ? (Number) rounded : decimal;
    } else if (!(number instanceof Double || number instanceof Float)) {
      throw new Mismatch("expected a JSON value, but found a " + number.getClass().getName());
    } else if (!Double.isFinite(number.doubleValue())) {
      throw new Mismatch("expected a finite number", number);
    }
    // By way of its text, 0.1f stays 0.1.
    return number instanceof Float ? Double.valueOf(number.toString()) : number;
  }
}
