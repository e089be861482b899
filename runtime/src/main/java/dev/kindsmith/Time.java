package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.BadText;
import dev.kindsmith.internal.value.Rfc3339;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An RFC 3339 timestamp. It keeps its spelling, and is equal to another of the same instant. */
public final class Time implements Comparable<Time> {
  private final long epochSecond;
  private final int nanos;

  /** The text that was read, unless it was in a server's own form. */
  private final @Nullable String spelling;

  private Time(long epochSecond, int nanos, @Nullable String spelling) {
    this.epochSecond = epochSecond;
    this.nanos = nanos;
    this.spelling = spelling;
  }

  /**
   * The instant, cut to the whole second that a server stores. {@link #parse} keeps a fraction.
   *
   * @throws IllegalArgumentException if the year is not from 0 to 9999
   */
  public static Time of(Instant instant) {
    Rfc3339.checkRange(instant);
    return new Time(instant.getEpochSecond(), 0, null);
  }

  /**
   * Reads a timestamp with any fraction and offset.
   *
   * @throws IllegalArgumentException if the text is not RFC 3339
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static Time parse(String text) {
    Instant instant = Rfc3339.parse(text);
    if (instant == null) {
      throw new BadText("expected a time such as 2024-02-29T10:00:00Z", text);
    }
    boolean usual = text.charAt(10) == 'T' && text.charAt(Rfc3339.SECONDS_END) == 'Z';
    return new Time(instant.getEpochSecond(), instant.getNano(), usual ? null : text);
  }

  /** As {@link #parse}, under the name that Spring's binder looks for. */
  public static Time valueOf(String text) {
    return parse(text);
  }

  /** The instant. */
  public Instant toInstant() {
    return Instant.ofEpochSecond(epochSecond, nanos);
  }

  @Override
  public int compareTo(Time other) {
    return toInstant().compareTo(other.toInstant());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Time that && epochSecond == that.epochSecond && nanos == that.nanos;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(epochSecond) + 31 * nanos;
  }

  /** The text in JSON. */
  @Override
  @com.fasterxml.jackson.annotation.JsonValue
  public String toString() {
    return spelling != null ? spelling : Rfc3339.format(epochSecond, -1);
  }
}
