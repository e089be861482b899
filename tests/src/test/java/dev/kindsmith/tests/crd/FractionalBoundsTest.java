package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Validation;
import dev.kindsmith.annotation.Items;
import dev.kindsmith.annotation.K8sCrd;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.annotation.Maximum;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.tests.support.Cluster;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A server cuts the fraction off a bound to compare it with a whole number. */
class FractionalBoundsTest {
  @K8sResource(group = "bounds.example.com", version = "v1")
  @K8sCrd
  interface DialDef {
    @Minimum(decimal = "0.5")
    Optional<Double> low();

    @Minimum(decimal = "-1.5")
    @Maximum(decimal = "2.5")
    Optional<Double> wide();

    @Items(maximum = @Maximum(decimal = "-1.5"))
    List<Double> cold();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      "low": 0      | false
      "low": 0.4    | false
      "low": 0.5    | true
      "low": 1      | true
      "wide": -1    | true
      "wide": 2     | true
      "wide": -2    | false
      "cold": [-1]  | false
      "cold": [-1.5, -2] | true
      """)
  void theServerTakesJustWhatTheBoundsAllow(String field, boolean isValid) throws IOException {
    Cluster cluster = Cluster.get();
    cluster.install(GeneratedCrds.text("dials.bounds.example.com"));
    String json =
        "{\"apiVersion\":\"bounds.example.com/v1\",\"kind\":\"Dial\",\"metadata\":{\"name\":\"a\"},"
            + field
            + "}";

    assertThat(
            cluster
                    .kubectlWithInput(
                        json, "create", "--dry-run=server", "-n", "default", "-f", "-")
                    .code()
                == 0)
        .isEqualTo(isValid);
    assertThat(Validation.check(K8sJson.read(json, Dial.class)).isValid()).isEqualTo(isValid);
  }
}
