package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Selector;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** A selector is read back from its text, and then matches the same labels. */
public final class SelectorFuzzer {
  private SelectorFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    Selector selector;
    try {
      selector = Selector.parse(text);
    } catch (IllegalArgumentException refused) {
      assertThat(refused).isNotInstanceOf(NumberFormatException.class);
      return;
    }
    Selector again = Selector.parse(selector.toString());
    Map<String, String> labels = Map.of("a", "b", "n", "2");
    assertThat(again).isEqualTo(selector);
    assertThat(again.matches(labels)).isEqualTo(selector.matches(labels));
  }
}
