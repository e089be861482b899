package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.admit.TimeFormats;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The syntax of a CronJob's schedule and time zone. */
final class CronSchedule {
  private static final Pattern TERM =
      Pattern.compile(
          "(?:[*?](?:-[^-/]*)*|(?<from>[^-/]+)(?:-(?<to>[^-/]+))?)(?:/\\+?0*[1-9]\\d{0,17})?");

  /** The range of one of the five fields, and the names for its numbers from the first on. */
  private record Unit(int first, int last, String names) {
    int read(String word) {
      int named =
          word.length() == 3
              ? List.of(names.split(" ", -1)).indexOf(word.toLowerCase(Locale.ROOT))
              : -1;
      return named >= 0
          ? first + named
          : word.matches("\\+?\\d{1,9}") ? Integer.parseInt(word) : -1;
    }

    boolean takes(String term) {
      Matcher parts = TERM.matcher(term);
      if (!parts.matches()) {
        return false;
      } else if (parts.group("from") == null) {
        return true;
      }
      int from = read(parts.group("from"));
      int to = parts.group("to") == null ? from : read(parts.group("to"));
      return first <= from && from <= to && to <= last;
    }
  }

  private static final List<Unit> UNITS =
      List.of(
          new Unit(0, 59, ""),
          new Unit(0, 23, ""),
          new Unit(1, 31, ""),
          new Unit(1, 12, "jan feb mar apr may jun jul aug sep oct nov dec"),
          new Unit(0, 6, "sun mon tue wed thu fri sat"));

  private CronSchedule() {}

  static boolean isValid(String schedule) {
    if (schedule.startsWith("@every ")) {
      return TimeFormats.duration(schedule.substring("@every ".length())) != null;
    } else if (schedule.startsWith("@")) {
      return schedule.matches("@(yearly|annually|monthly|weekly|daily|midnight|hourly)");
    }
    String[] fields = schedule.strip().split("\\s+", -1);
    return fields.length == UNITS.size()
        && IntStream.range(0, fields.length)
            .allMatch(
                i ->
                    Stream.of(fields[i].split(",", -1))
                        .allMatch(term -> term.isEmpty() || UNITS.get(i).takes(term)));
  }

  /** The JDK leaves a few old names out of its copy of the zone database. */
  static boolean isZone(String name) {
    return ZoneId.getAvailableZoneIds().contains(name)
        || name.matches("EST|MST|HST|ROC|GMT[-+]0|Factory");
  }
}
