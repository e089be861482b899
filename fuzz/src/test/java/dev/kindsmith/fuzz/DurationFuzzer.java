package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sDuration;
import java.nio.charset.StandardCharsets;

/** A duration keeps its spelling, and its length survives a trip through Java. */
public final class DurationFuzzer {
  private DurationFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    K8sDuration duration;
    try {
      duration = K8sDuration.parse(text);
    } catch (IllegalArgumentException refused) {
      assertThat(refused).isNotInstanceOf(NumberFormatException.class);
      return;
    }
    assertThat(duration)
        .hasToString(text)
        .isEqualTo(K8sDuration.parse(K8sDuration.of(duration.toDuration()).toString()));
  }
}
