package dev.kindsmith.cel.cost;

import com.google.common.math.LongMath;
import dev.cel.common.ast.CelExpr;
import java.util.List;
import java.util.stream.Stream;

/** The prices that the estimate and the meter share. All arithmetic stops at the largest long. */
final class Tariff {
  static final long NEW_LIST = 10;
  static final long NEW_MAP = 30;

  private static final double PER_CHARACTER = 0.1;
  private static final double PER_PATTERN_CHARACTER = 0.25;

  private Tariff() {}

  static long plus(long left, long right) {
    return LongMath.saturatedAdd(left, right);
  }

  static long times(long left, long right) {
    return LongMath.saturatedMultiply(left, right);
  }

  /** Rounded up, in floating point as on a server, to which 30 × 0.1 is more than 3. */
  static long scaled(long size, double factor) {
    return (long) Math.ceil((double) size * factor);
  }

  static long scan(long size) {
    return scaled(size, PER_CHARACTER);
  }

  static long scanTwice(long size) {
    return scaled(size, 2 * PER_CHARACTER);
  }

  static long match(long textSize, long patternSize) {
    return times(scan(plus(textSize, 1)), scaled(patternSize, PER_PATTERN_CHARACTER));
  }

  /** A function of the sets extension, which compares each item with each. */
  static long pairs(String function, long left, long right) {
    return plus(1, times(times(left, right), function.equals("sets.equivalent") ? 2 : 1));
  }

  /** A function of the lists extension, which builds a list with so many steps. */
  static long building(long steps) {
    return plus(steps, NEW_LIST + 1);
  }

  static long sorting(long size, boolean ofText) {
    return building(scaled(times(size, size), ofText ? 2 + PER_CHARACTER : 2));
  }

  /** The operands of a call, with its target first. */
  static List<CelExpr> operands(CelExpr.CelCall call) {
    return Stream.concat(call.target().stream(), call.args().stream()).toList();
  }
}
