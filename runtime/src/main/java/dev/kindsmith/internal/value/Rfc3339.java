package dev.kindsmith.internal.value;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Reads and writes timestamps. By hand, because java.time's parser is slow to start and to run. */
public final class Rfc3339 {
  /** The length of {@code 2024-02-29T10:00:00}. */
  public static final int SECONDS_END = 19;

  private static final int SECONDS_PER_DAY = 86_400;
  private static final long FIRST_SECOND = LocalDate.of(0, 1, 1).toEpochDay() * SECONDS_PER_DAY;
  private static final long END_SECOND = LocalDate.of(10_000, 1, 1).toEpochDay() * SECONDS_PER_DAY;

  private static final byte[] WHOLE_SECOND = "0000-00-00T00:00:00Z".getBytes(ISO_8859_1);
  private static final byte[] WITH_MICROS = "0000-00-00T00:00:00.000000Z".getBytes(ISO_8859_1);

  private Rfc3339() {}

  /** The instant, or null if the text is no timestamp. Digits past the ninth do not count. */
  public static @Nullable Instant parse(String text) {
    if (text.length() <= SECONDS_END
        || text.charAt(4) != '-'
        || text.charAt(7) != '-'
        || Character.toUpperCase(text.charAt(10)) != 'T'
        || text.charAt(13) != ':'
        || text.charAt(16) != ':') {
      return null;
    }
    int end = SECONDS_END;
    int nanos = 0;
    // A server lets a comma through, and Go reads it.
    if (text.charAt(end) == '.' || text.charAt(end) == ',') {
      int scale = 100_000_000;
      for (end++; end < text.length() && digits(text, end, 1, 9) >= 0; end++, scale /= 10) {
        nanos += scale * (text.charAt(end) - '0');
      }
      if (end == SECONDS_END + 1) {
        return null;
      }
    }
    int offset = offsetSeconds(text, end);
    int year = digits(text, 0, 4, 9999);
    int hour = digits(text, 11, 2, 23);
    int minute = digits(text, 14, 2, 59);
    int second = digits(text, 17, 2, 59);
    if (offset == Integer.MIN_VALUE || (year | hour | minute | second) < 0) {
      return null;
    }
    try {
      long day = LocalDate.of(year, digits(text, 5, 2, 12), digits(text, 8, 2, 31)).toEpochDay();
      return Instant.ofEpochSecond(
          day * SECONDS_PER_DAY + hour * 3600L + minute * 60L + second - offset, nanos);
    } catch (DateTimeException noSuchDay) {
      return null;
    }
  }

  /** The second in UTC, followed by six more digits unless the microseconds are negative. */
  public static String format(long epochSecond, int micros) {
    LocalDate date = LocalDate.ofEpochDay(Math.floorDiv(epochSecond, SECONDS_PER_DAY));
    int second = Math.floorMod(epochSecond, SECONDS_PER_DAY);
    byte[] text = (micros < 0 ? WHOLE_SECOND : WITH_MICROS).clone();
    put(text, 0, date.getYear() / 100);
    put(text, 2, date.getYear() % 100);
    put(text, 5, date.getMonthValue());
    put(text, 8, date.getDayOfMonth());
    put(text, 11, second / 3600);
    put(text, 14, second / 60 % 60);
    put(text, 17, second % 60);
    if (micros >= 0) {
      put(text, 20, micros / 10_000);
      put(text, 22, micros / 100 % 100);
      put(text, 24, micros % 100);
    }
    return new String(text, ISO_8859_1);
  }

  /** Refuses an instant whose year does not have four digits. */
  public static void checkRange(Instant instant) {
    if (instant.getEpochSecond() < FIRST_SECOND || instant.getEpochSecond() >= END_SECOND) {
      throw new BadText("expected a year from 0 to 9999", instant.toString());
    }
  }

  private static void put(byte[] text, int start, int twoDigits) {
    text[start] = (byte) ('0' + twoDigits / 10);
    text[start + 1] = (byte) ('0' + twoDigits % 10);
  }

  private static int offsetSeconds(String text, int start) {
    int length = text.length() - start;
    char sign = length == 0 ? ' ' : text.charAt(start);
    if (length == 1 && Character.toUpperCase(sign) == 'Z') {
      return 0;
    }
    if (length == 6 && (sign == '+' || sign == '-') && text.charAt(start + 3) == ':') {
      // An imported CRD's date-time takes any two digits here, so a server may store +99:99.
      int hours = digits(text, start + 1, 2, 99);
      int minutes = digits(text, start + 4, 2, 99);
      if ((hours | minutes) >= 0) {
        return (sign == '-' ? -60 : 60) * (hours * 60 + minutes);
      }
    }
    return Integer.MIN_VALUE;
  }

  /** The number at a position, or -1 if it is not all digits or is above the limit. */
  private static int digits(String text, int start, int count, int limit) {
    int number = 0;
    for (int i = start; i < start + count; i++) {
      char digit = text.charAt(i);
      if (digit < '0' || digit > '9') {
        return -1;
      }
      number = number * 10 + (digit - '0');
    }
    return number <= limit ? number : -1;
  }
}
