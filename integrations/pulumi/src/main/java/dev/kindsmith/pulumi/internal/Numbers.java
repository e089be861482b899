package dev.kindsmith.pulumi.internal;

import dev.kindsmith.common.schema.ValueKind;
import java.math.BigDecimal;

/** Pulumi carries every number as a double. */
final class Numbers {
  /** Up to here, a double holds every integer. */
  private static final long EXACT = 1L << 53;

  private Numbers() {}

  /** A plain number as Pulumi's serializer takes it. */
  static Number send(Number number, Place place) {
    if (number instanceof Integer || number instanceof Double) {
      return number;
    } else if (number instanceof Long whole && whole >= -EXACT && whole <= EXACT) {
      return whole.doubleValue();
    }
    throw place.error(
        "Pulumi carries numbers as doubles, which cannot hold "
            + (number instanceof BigDecimal ? "this one exactly" : "an integer beyond 2^53"));
  }

  /** The number that a double from Pulumi stands for. */
  static Number receive(double number, Place place) {
    if (place.is(ValueKind.DOUBLE) || number != Math.rint(number)) {
      return number;
    } else if (Math.abs(number) <= EXACT) {
      return (long) number;
    } else if (place.isUntyped()) {
      return number;
    }
    throw place.error(
        "Pulumi carries numbers as doubles, so one beyond 2^53 may have been rounded");
  }
}
