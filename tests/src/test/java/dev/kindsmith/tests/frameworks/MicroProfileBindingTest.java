package dev.kindsmith.tests.frameworks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.IntOrString;
import dev.kindsmith.Quantity;
import io.smallrye.config.SmallRyeConfig;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** SmallRye Config, with the converters that it discovers, as Quarkus sets it up. */
class MicroProfileBindingTest {
  @Test
  void aPortIsANumberOrAName() {
    SmallRyeConfig config =
        new SmallRyeConfigBuilder()
            .addDiscoveredConverters()
            .withDefaultValues(Map.of("number", "8080", "name", "http", "none", "", "cpu", "500m"))
            .build();

    assertThat(config.getValue("number", IntOrString.class)).isEqualTo(IntOrString.of(8080));
    assertThat(config.getValue("name", IntOrString.class)).isEqualTo(IntOrString.of("http"));
    assertThat(config.getOptionalValue("none", IntOrString.class)).isEmpty();
    assertThat(config.getValue("cpu", Quantity.class)).isEqualTo(Quantity.parse("0.5"));
  }
}
