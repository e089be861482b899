package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.MicroTime;
import dev.kindsmith.Time;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Times keep their spelling, and agree with java.time wherever that reads RFC 3339. */
public final class TimeFuzzer {
  /** java.time also takes a time with no seconds, a longer year and other offsets. */
  private static final Pattern RFC_3339 =
      Pattern.compile(
          "\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d(\\.\\d+)?(Z|[+-]\\d\\d:\\d\\d)",
          Pattern.CASE_INSENSITIVE);

  private TimeFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    // Like a server, Kindsmith also takes a comma before the fraction.
    String dotted = text.replace(',', '.');
    Optional<Instant> expected = byJavaTime(dotted);
    Time time;
    try {
      time = Time.parse(text);
    } catch (IllegalArgumentException refused) {
      assertThat(expected).isEmpty();
      return;
    }
    assertThat(dotted).matches(RFC_3339);
    assertThat(time).hasToString(text);
    if (dotted.matches(".*\\.\\d{6}\\D.*")) {
      assertThat(MicroTime.parse(text).toInstant()).isEqualTo(time.toInstant());
    } else {
      assertThatThrownBy(() -> MicroTime.parse(text)).isInstanceOf(IllegalArgumentException.class);
    }
    expected.ifPresent(instant -> assertThat(time.toInstant()).isEqualTo(instant));
  }

  private static Optional<Instant> byJavaTime(String text) {
    try {
      return Optional.of(text)
          .filter(RFC_3339.asMatchPredicate())
          .map(OffsetDateTime::parse)
          .map(OffsetDateTime::toInstant);
    } catch (DateTimeParseException refused) {
      return Optional.empty();
    }
  }
}
