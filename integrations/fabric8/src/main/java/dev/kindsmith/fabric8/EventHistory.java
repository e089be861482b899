package dev.kindsmith.fabric8;

import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;

/** The recent events about one object. It decides which are one series, and when to write that. */
final class EventHistory {
  private static final int BUDGET = 25;
  private static final Duration REFILL = Duration.ofMinutes(1);

  /** Longer than the refill, so that a repeating event leaves some of the budget to new ones. */
  private static final Duration REPEAT_PAUSE = Duration.ofMinutes(5);

  private static final int MESSAGES_PER_REASON = 10;
  private static final int SERIES_REMEMBERED = 64;

  /** One Event on the server, and how often it has happened. */
  static final class Series {
    private static final int STEM_LENGTH = 200;

    private final String suffix = Long.toHexString(ThreadLocalRandom.current().nextLong());
    private int written;
    private Instant writtenAt = Instant.EPOCH;
    final String type;
    final String reason;
    final Instant first;
    Instant last;
    String message = "";
    int count;
    boolean isStored;

    private Series(String type, String reason, Instant now) {
      this.type = type;
      this.reason = reason;
      this.first = now;
      this.last = now;
    }

    /**
     * The Event's name, made from the object's. That is shortened and cleaned first, since a name
     * such as the role {@code system:admin} is not a valid name for an Event.
     */
    String name(String objectName) {
      String stem =
          objectName
              .substring(0, Math.min(objectName.length(), STEM_LENGTH))
              .toLowerCase(Locale.ROOT)
              .replaceAll("[^a-z0-9]+", "-")
              .replaceAll("^-|-$", "");
      return stem.isEmpty() ? suffix : stem + "." + suffix;
    }

    /** A series is written at the counts 1, 2, 8, 32 and so on, and after a pause. */
    private boolean isDue(Instant now) {
      return count >= (written < 2 ? written + 1L : 4L * written)
          || now.isAfter(writtenAt.plus(REPEAT_PAUSE));
    }
  }

  /** With the least recently used first. */
  private final Map<List<String>, Series> all =
      new LinkedHashMap<>(4, 0.75f, /* accessOrder= */ true);

  /** When the whole budget will be back. */
  private Instant refilledAt = Instant.EPOCH;

  synchronized void add(
      String type, String reason, String message, Instant now, Consumer<Series> write) {
    List<String> key = List.of(type, reason, message);
    boolean isCombined = !all.containsKey(key) && recent(type, reason, now) >= MESSAGES_PER_REASON;
    Series series =
        all.computeIfAbsent(
            isCombined ? List.of(type, reason) : key, absent -> new Series(type, reason, now));
    if (all.size() > SERIES_REMEMBERED) {
      all.remove(all.keySet().iterator().next());
    }
    series.message = isCombined ? "(the latest of many like it) " + message : message;
    series.last = now;
    series.count++;
    if (series.isDue(now) && spend(now)) {
      send(series, write);
    }
  }

  synchronized void flush(Consumer<Series> write) {
    for (Series series : all.values()) {
      if (series.written > 0 && series.count > series.written) {
        send(series, write);
      }
    }
  }

  private long recent(String type, String reason, Instant now) {
    return all.values().stream()
        .filter(series -> series.type.equals(type) && series.reason.equals(reason))
        .filter(series -> now.isBefore(series.last.plus(REPEAT_PAUSE)))
        .count();
  }

  private boolean spend(Instant now) {
    Instant after = (refilledAt.isBefore(now) ? now : refilledAt).plus(REFILL);
    if (after.isAfter(now.plus(REFILL.multipliedBy(BUDGET)))) {
      return false;
    }
    refilledAt = after;
    return true;
  }

  private static void send(Series series, Consumer<Series> write) {
    series.written = series.count;
    series.writtenAt = series.last;
    write.accept(series);
  }
}
