package dev.kindsmith.tests.values;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.IntOrString;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Quantity;
import dev.kindsmith.kubernetes.core.v1.ResourceRequirements;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FractionsTest {
  @ParameterizedTest
  @CsvSource({
    "4Gi, 0.7, 3006477108",
    "4Gi, 0.75, 3Gi",
    "1G, 0.3333333333, 333333334",
    "1, 0.5, 500m",
    "100m, 0.333, 34m",
    "-100m, 0.333, -34m",
    "250u, 0.5, 125u",
    "1Ki, 0.1, 103",
    "2, 0, 0"
  })
  void aProductKeepsBytesWholeAndCoresToAThousandth(String amount, double factor, String product) {
    assertThat(Quantity.parse(amount).multipliedBy(factor)).hasToString(product);
  }

  @Test
  void aQuotientRoundsAlike() {
    assertThat(Quantity.parse("1").dividedBy(3)).hasToString("334m");
    assertThat(Quantity.parse("1Gi").dividedBy(new BigDecimal("0.5"))).hasToString("2Gi");
    assertThatThrownBy(() -> Quantity.parse("1").dividedBy(0))
        .isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> Quantity.parse("1").multipliedBy(new BigDecimal("1e999999999")))
        .hasMessageContaining("exponent");
  }

  @Test
  void aQuantityWithSpacesAroundItIsRead() {
    String json = "{\"limits\":{\"memory\":\" 1Gi \"}}";
    ResourceRequirements read = K8sJson.read(json, ResourceRequirements.class);

    assertThat(read.limits()).containsEntry("memory", Quantity.parse("1Gi"));
    assertThat(read.limits().get("memory").times(2)).hasToString("2Gi");
    assertThat(K8sJson.writeString(read)).isEqualTo(json);
  }

  @Test
  void aPercentageIsAShareOfATotal() {
    assertThat(IntOrString.of("25%").outOf(10, RoundingMode.UP)).isEqualTo(3);
    assertThat(IntOrString.of("25%").outOf(10, RoundingMode.DOWN)).isEqualTo(2);
    assertThat(IntOrString.of(4).outOf(10, RoundingMode.UP)).isEqualTo(4);
    assertThatThrownBy(() -> IntOrString.of("25").outOf(10, RoundingMode.UP))
        .isInstanceOf(IllegalStateException.class);
  }
}
