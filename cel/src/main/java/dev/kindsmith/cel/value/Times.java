package dev.kindsmith.cel.value;

import dev.cel.common.exceptions.CelInvalidArgumentException;
import dev.kindsmith.common.admit.TimeFormats;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Durations and timestamps, with Go's range and spelling. */
public final class Times {
  private static final Duration LONGEST = Duration.ofNanos(Long.MAX_VALUE);
  private static final Duration SHORTEST = Duration.ofNanos(Long.MIN_VALUE);
  private static final Instant FIRST = Instant.parse("0001-01-01T00:00:00Z");
  private static final Instant LAST = Instant.parse("9999-12-31T23:59:59.999999999Z");

  private Times() {}

  /** The duration, which must fit in 64 bits of nanoseconds. */
  public static Duration inRange(Duration duration) {
    if (duration.compareTo(LONGEST) > 0 || duration.compareTo(SHORTEST) < 0) {
      throw new CelInvalidArgumentException("integer overflow");
    }
    return duration;
  }

  /** The argument of {@code timestamp()}, or null if it is not one. */
  public static @Nullable Instant timestamp(String text) {
    Instant instant = TimeFormats.timestamp(text);
    return instant == null || instant.isBefore(FIRST) || instant.isAfter(LAST) ? null : instant;
  }

  /** Seconds, with no trailing zeros. */
  public static String spell(Duration duration) {
    long nanos = duration.toNanos();
    long whole = nanos / 1_000_000_000;
    return Doubles.shortest((double) whole + (double) (nanos % 1_000_000_000) / 1e9).toPlainString()
        + "s";
  }

  /** RFC 3339 in UTC, with no trailing zeros. */
  public static String spell(Instant instant) {
    return instant.toString().replaceFirst("(\\.\\d*[1-9])0+Z", "$1Z");
  }
}
