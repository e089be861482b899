package dev.kindsmith;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.kindsmith.internal.value.DurationText;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * A length of time in Go's syntax, such as {@code 1h30m} or {@code 250ms}. It keeps its spelling,
 * and is equal to another of the same length.
 */
public final class K8sDuration implements Comparable<K8sDuration> {
  private final long nanos;
  private final String text;

  private K8sDuration(long nanos, String text) {
    this.nanos = nanos;
    this.text = text;
  }

  /**
   * Reads an optional sign, then numbers that are each followed by {@code h}, {@code m}, {@code s},
   * {@code ms}, {@code us} or {@code ns}. Zero needs no unit.
   *
   * @throws IllegalArgumentException if the text is no duration, or is beyond Go's 292 years
   */
  @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
  public static K8sDuration parse(String text) {
    return new K8sDuration(DurationText.nanosOf(text), text);
  }

  /**
   * The duration, spelt as Go spells it: 90 minutes are {@code 1h30m0s}.
   *
   * @throws IllegalArgumentException if it is beyond Go's 292 years
   */
  public static K8sDuration of(Duration duration) {
    long nanos = DurationText.nanosOf(duration);
    return new K8sDuration(nanos, DurationText.spell(nanos));
  }

  /** As {@link #parse}, under the name that Spring's binder looks for. */
  public static K8sDuration valueOf(String text) {
    return parse(text);
  }

  /** The length. */
  public Duration toDuration() {
    return Duration.ofNanos(nanos);
  }

  @Override
  public int compareTo(K8sDuration other) {
    return Long.compare(nanos, other.nanos);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof K8sDuration that && nanos == that.nanos;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(nanos);
  }

  /** The text in JSON: the spelling that was read. */
  @Override
  @com.fasterxml.jackson.annotation.JsonValue
  public String toString() {
    return text;
  }
}
