package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.SchemaCursor;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Times and durations as Go reads them. Each reader gives null for text that it does not take. */
public final class TimeFormats {
  private static final Pattern TIMESTAMP =
      Pattern.compile(
          "(\\d{4}-\\d\\d-\\d\\d)T(\\d?\\d):(\\d\\d):(\\d\\d)(?:[.,](\\d{1,9})\\d*+)?"
              + "(?:Z|([-+])([01]\\d|2[0-4]):([0-5]\\d|60))");
  private static final Pattern WORDED = Pattern.compile("(?<!\\d)(\\d{1,18}+)\\s*+([A-Za-zµ]++)");
  private static final Pattern TERM =
      Pattern.compile(
          "\\G(?=\\.?\\d)0*(\\d{0,19}+)(?:\\.(\\d{0,30}+)\\d*+)?(ns|us|µs|μs|ms|s|m|h)");
  private static final Map<String, Duration> UNITS =
      Map.of(
          "ns|nano.*", Duration.ofNanos(1),
          "us|µs|μs|micro.*", Duration.ofNanos(1000),
          "ms|milli.*", Duration.ofMillis(1),
          "s|sec.*", Duration.ofSeconds(1),
          "m|min.*", Duration.ofMinutes(1),
          "h|hr|hour.*", Duration.ofHours(1),
          "d|day.*", Duration.ofDays(1),
          "w|wk|week.*", Duration.ofDays(7));

  private TimeFormats() {}

  /** The format of the text at a place, whether its kind implies one or a facet names it. */
  public static String formatAt(SchemaCursor place) {
    return switch (place.requireType().kind()) {
      case TIME, MICRO_TIME -> "date-time";
      case DURATION -> "duration";
      case BYTES -> "byte";
      default -> Objects.requireNonNullElse(place.facets().get(Facet.FORMAT), "");
    };
  }

  /** The Instant or Duration that a rule sees in place of the text. */
  public static @Nullable Object valueAt(SchemaCursor place, String text) {
    return switch (place.isDescribed() ? formatAt(place) : "") {
      case "date-time" -> timestamp(text);
      case "date" -> timestamp(text + "T00:00:00Z");
      case "duration" -> durationField(text);
      default -> null;
    };
  }

  /**
   * RFC 3339 with a capital T and Z. Go takes offsets up to 24:60, and {@code java.time} does not.
   */
  public static @Nullable Instant timestamp(String text) {
    Matcher parts = TIMESTAMP.matcher(text);
    if (!parts.matches()) {
      return null;
    }
    String fraction = Objects.requireNonNullElse(parts.group(5), "");
    try {
      Instant local =
          LocalDate.parse(parts.group(1))
              .atTime(
                  number(parts, 2),
                  number(parts, 3),
                  number(parts, 4),
                  Integer.parseInt(fraction + "0".repeat(9 - fraction.length())))
              .toInstant(ZoneOffset.UTC);
      long offset = parts.group(6) == null ? 0 : number(parts, 7) * 3600L + number(parts, 8) * 60L;
      return local.plusSeconds("+".equals(parts.group(6)) ? -offset : offset);
    } catch (DateTimeException outOfRange) {
      return null;
    }
  }

  /** Go's syntax, such as {@code -1h30.5m}, within 64 bits of nanoseconds. */
  public static @Nullable Duration duration(String text) {
    String terms = text.substring(text.startsWith("-") || text.startsWith("+") ? 1 : 0);
    BigInteger nanos = BigInteger.ZERO;
    int end = 0;
    for (Matcher term = TERM.matcher(terms); term.find(); end = term.end()) {
      BigDecimal count =
          new BigDecimal("0" + term.group(1) + "." + Objects.requireNonNullElse(term.group(2), ""));
      nanos = nanos.add(count.multiply(BigDecimal.valueOf(nanosIn(term.group(3)))).toBigInteger());
    }
    BigInteger signed = text.startsWith("-") ? nanos.negate() : nanos;
    boolean whole = terms.equals("0") || (end > 0 && end == terms.length());
    return whole && signed.bitLength() < Long.SIZE ? Duration.ofNanos(signed.longValue()) : null;
  }

  /** The format {@code duration} also takes {@code 3 days}, and skips what it does not know. */
  private static @Nullable Duration durationField(String text) {
    Duration sum = duration(text);
    if (sum != null) {
      return sum;
    }
    for (Matcher term = WORDED.matcher(text); term.find(); ) {
      long unit = nanosIn(term.group(2).toLowerCase(Locale.ROOT));
      if (unit != 0) {
        sum =
            Duration.ofNanos(
                (sum == null ? 0 : sum.toNanos()) + unit * Long.parseLong(term.group(1)));
      }
    }
    return sum;
  }

  private static long nanosIn(String unit) {
    return UNITS.entrySet().stream()
        .filter(known -> unit.matches(known.getKey()))
        .mapToLong(known -> known.getValue().toNanos())
        .sum();
  }

  private static int number(Matcher parts, int group) {
    return Integer.parseInt(parts.group(group));
  }
}
