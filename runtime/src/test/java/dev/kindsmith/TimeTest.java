package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TimeTest {
  @Property(seed = "1")
  void agreesWithJavaTime(
      @ForAll @LongRange(min = -62_000_000_000L, max = 253_000_000_000L) long second,
      @ForAll @IntRange(max = 999_999_999) int nanos,
      @ForAll @IntRange(min = -720, max = 840) int offsetMinutes) {
    Instant instant = Instant.ofEpochSecond(second, nanos);
    String text =
        DateTimeFormatter.ISO_OFFSET_DATE_TIME.format(
            OffsetDateTime.ofInstant(instant, ZoneOffset.ofTotalSeconds(offsetMinutes * 60)));

    assertThat(Time.parse(text).toInstant()).isEqualTo(instant);
    assertThat(Time.parse(text)).hasToString(text).isEqualTo(Time.parse(instant.toString()));
    assertThat(Time.of(instant)).hasToString(instant.truncatedTo(ChronoUnit.SECONDS).toString());
    assertThat(Instant.parse(MicroTime.of(instant).toString()))
        .isEqualTo(instant.truncatedTo(ChronoUnit.MICROS));
  }

  @Test
  void aCommaMayStartTheFractionAsOnAServer() {
    assertThat(Time.parse("2024-02-29T10:00:00,5Z"))
        .isEqualTo(Time.parse("2024-02-29T10:00:00.5Z"))
        .hasToString("2024-02-29T10:00:00,5Z");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "2024-02-29",
        "2024-02-29T10:00:00",
        "2024-02-29 10:00:00Z",
        "2024-02-30T10:00:00Z",
        "2024-02-29T24:00:00Z",
        "2024-02-29T10:00:00.Z",
        "2024-02-29T10:00:00+0530",
        "2024-02-29T10:00:00Zx"
      })
  void refusesWhatIsNotRfc3339(String text) {
    assertThatThrownBy(() -> Time.parse(text)).isInstanceOf(IllegalArgumentException.class);
  }
}
