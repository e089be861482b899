package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.BadText;
import dev.kindsmith.internal.value.Rfc3339;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An RFC 3339 timestamp with exactly six digits of fraction, as a server demands of leases and
 * events. It keeps its spelling, and is equal to another of the same instant.
 */
public final class MicroTime implements Comparable<MicroTime> {
  private static final int FRACTION_END = Rfc3339.SECONDS_END + ".000000".length();

  private final Instant instant;
  private final String text;

  private MicroTime(Instant instant, String text) {
    this.instant = instant;
    this.text = text;
  }

  /**
   * The instant, cut to the microsecond.
   *
   * @throws IllegalArgumentException if the year is not from 0 to 9999
   */
  public static MicroTime of(Instant instant) {
    Rfc3339.checkRange(instant);
    return parse(Rfc3339.format(instant.getEpochSecond(), instant.getNano() / 1000));
  }

  /**
   * Reads a timestamp with any offset.
   *
   * @throws IllegalArgumentException if the text is not RFC 3339 with six digits of fraction
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static MicroTime parse(String text) {
    Instant instant = Rfc3339.parse(text);
    int zoneLength = text.endsWith("Z") || text.endsWith("z") ? 1 : "+00:00".length();
    if (instant == null || text.length() - zoneLength != FRACTION_END) {
      throw new BadText(
          "expected a time with six digits of fraction, such as 2024-02-29T10:00:00.000000Z", text);
    }
    return new MicroTime(instant, text);
  }

  /** As {@link #parse}, under the name that Spring's binder looks for. */
  public static MicroTime valueOf(String text) {
    return parse(text);
  }

  /** The instant. */
  public Instant toInstant() {
    return instant;
  }

  @Override
  public int compareTo(MicroTime other) {
    return instant.compareTo(other.instant);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MicroTime that && instant.equals(that.instant);
  }

  @Override
  public int hashCode() {
    return instant.hashCode();
  }

  /** The text in JSON. */
  @Override
  @com.fasterxml.jackson.annotation.JsonValue
  public String toString() {
    return text;
  }
}
