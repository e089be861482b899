package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.tests.support.SharedData;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class QuantityTest {
  @Test
  void spellsAsAServerDoes() {
    JsonNode rows = SharedData.json("quantities.json");
    assertThat(rows).hasSizeGreaterThan(50);
    for (JsonNode row : rows) {
      String input = row.get("input").asText();
      String canonical = row.get("canonical").asText();
      String quirk = row.path("quirk").asText();
      if (canonical.equals("invalid") || quirk.startsWith("no digits")) {
        assertThatThrownBy(() -> Quantity.parse(input), input)
            .isInstanceOf(IllegalArgumentException.class);
      } else if (quirk.isEmpty()) {
        assertThat(Quantity.parse(input).canonical()).as(input).isEqualTo(canonical);
        assertThat(Quantity.parse(input)).hasToString(input).isEqualTo(Quantity.parse(canonical));
      } else {
        // Where the server changes the value or echoes an odd spelling, the value is kept.
        assertThat(Quantity.parse(Quantity.parse(input).canonical()))
            .isEqualTo(Quantity.parse(input));
      }
    }
  }

  @Test
  void isEqualAndOrderedByValue() {
    assertThat(Quantity.parse("1Ki"))
        .isEqualTo(Quantity.of(1024))
        .hasSameHashCodeAs(Quantity.parse("1.024k"));
    assertThat(Quantity.parse("1G")).isLessThan(Quantity.parse("1Gi"));
    assertThat(Quantity.parse("1500m").toBigDecimal()).isEqualTo(new BigDecimal("1.5"));
  }

  @Test
  void arithmeticKeepsTheSortOfSuffix() {
    assertThat(Quantity.parse("1Gi").plus(Quantity.parse("512Mi"))).hasToString("1536Mi");
    assertThat(Quantity.of(0).plus(Quantity.parse("512Mi"))).hasToString("512Mi");
    assertThat(Quantity.parse("1").minus(Quantity.parse("1250m"))).hasToString("-250m");
    assertThat(Quantity.parse("250m").times(8)).hasToString("2");
    assertThat(Quantity.of(new BigDecimal("0.25"))).hasToString("250m");
  }

  @Test
  void hugeExponentsAreRefused() {
    assertThat(Quantity.parse("1e1000")).isGreaterThan(Quantity.parse("1e-1000"));
    assertThatThrownBy(() -> Quantity.parse("1e1001")).hasMessageContaining("exponent");
    assertThatThrownBy(() -> Quantity.parse("1e-99999999999999999999"))
        .hasMessageContaining("exponent");
  }
}
