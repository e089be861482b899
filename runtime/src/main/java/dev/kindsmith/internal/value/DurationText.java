package dev.kindsmith.internal.value;

import dev.kindsmith.common.admit.TimeFormats;
import java.math.BigDecimal;
import java.time.Duration;

/** Reads and writes durations in Go's syntax. */
public final class DurationText {
  private static final long MICROSECOND = 1_000;
  private static final long MILLISECOND = 1_000 * MICROSECOND;
  private static final long SECOND = 1_000 * MILLISECOND;
  private static final long MINUTE = 60 * SECOND;
  private static final long HOUR = 60 * MINUTE;

  private DurationText() {}

  /** The length of a duration in text. */
  public static long nanosOf(String text) {
    Duration duration = TimeFormats.duration(text);
    if (duration == null) {
      throw new BadText(
          "expected a duration such as 1h30m or 250ms, with no unit above h and within 292 years",
          text);
    }
    return duration.toNanos();
  }

  /** The length of a duration that Go can hold. */
  public static long nanosOf(Duration duration) {
    if (duration.compareTo(Duration.ofNanos(Long.MIN_VALUE)) < 0
        || duration.compareTo(Duration.ofNanos(Long.MAX_VALUE)) > 0) {
      throw new BadText("expected a duration within 292 years", duration.toString());
    }
    return duration.toNanos();
  }

  /**
   * Hours, minutes and seconds from the first that is not zero; below a second, one smaller unit.
   */
  public static String spell(long nanos) {
    String sign = nanos < 0 ? "-" : "";
    long hours = Math.abs(nanos / HOUR);
    long minutes = Math.abs(nanos % HOUR / MINUTE);
    long rest = Math.abs(nanos % MINUTE);
    if (hours > 0 || minutes > 0) {
      return sign + (hours > 0 ? hours + "h" : "") + minutes + "m" + decimal(rest, 9) + "s";
    } else if (rest == 0 || rest >= SECOND) {
      return sign + decimal(rest, 9) + "s";
    } else if (rest >= MILLISECOND) {
      return sign + decimal(rest, 6) + "ms";
    }
    return sign + (rest >= MICROSECOND ? decimal(rest, 3) + "µs" : rest + "ns");
  }

  private static String decimal(long nanos, int decimals) {
    return BigDecimal.valueOf(nanos, decimals).stripTrailingZeros().toPlainString();
  }
}
