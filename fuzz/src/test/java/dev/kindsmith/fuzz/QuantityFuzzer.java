package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Quantity;
import java.nio.charset.StandardCharsets;

/** A quantity keeps its spelling, and its canonical form and its arithmetic keep its value. */
public final class QuantityFuzzer {
  private QuantityFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, StandardCharsets.UTF_8);
    Quantity quantity;
    try {
      quantity = Quantity.parse(text);
    } catch (IllegalArgumentException refused) {
      return;
    }
    Quantity canonical = Quantity.parse(quantity.canonical());
    assertThat(quantity).hasToString(text).isEqualTo(canonical).hasSameHashCodeAs(canonical);
    assertThat(quantity.plus(quantity)).isEqualTo(quantity.times(2));
    assertThat(quantity.minus(canonical).toBigDecimal()).isZero();
  }
}
