package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DurationTest {
  @ParameterizedTest
  @CsvSource({
    "0, 0s",
    "-0, 0s",
    "90m, 1h30m0s",
    "1.5h, 1h30m0s",
    "+30m1h, 1h30m0s",
    ".5s, 500ms",
    "61.s, 1m1s",
    "1500us, 1.5ms",
    "2μs, 2µs",
    "-1.9ns, -1ns",
    "0.3333333333333333333h, 19m59.999999999s",
    "9223372036854775807ns, 2562047h47m16.854775807s",
    "-9223372036854775808ns, -2562047h47m16.854775808s"
  })
  void keepsItsSpellingAndIsEqualByLength(String text, String usual) {
    K8sDuration duration = K8sDuration.parse(text);

    assertThat(duration)
        .hasToString(text)
        .isEqualTo(K8sDuration.parse(usual))
        .hasSameHashCodeAs(K8sDuration.parse(usual));
    assertThat(K8sDuration.of(duration.toDuration())).hasToString(usual);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-", "1", "1d", "1h 30m", " 1h", "h", ".s", "PT1H", "1H", "2562048h"})
  void refusesWhatGoRefuses(String text) {
    assertThatThrownBy(() -> K8sDuration.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("1h30m");
  }

  @Test
  void aLengthThatGoCannotHoldIsRefused() {
    assertThatThrownBy(() -> K8sDuration.of(Duration.ofDays(300 * 365)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("292 years");
  }
}
