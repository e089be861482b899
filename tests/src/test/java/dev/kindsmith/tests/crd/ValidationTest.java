package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.Validation.Violation;
import dev.kindsmith.annotation.Default;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.Minimum;
import dev.kindsmith.annotation.Sensitive;
import dev.kindsmith.annotation.Size;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ValidationTest {
  @K8sOutput
  interface LoginDef {
    @Sensitive
    @Size(min = 12)
    String password();
  }

  @K8sOutput
  interface ChainDef {
    @Default("{}")
    Optional<ChainDef> next();

    @Minimum(1)
    @Default("1")
    Optional<Integer> length();
  }

  @Test
  void listsEveryViolationWithItsPath() {
    FleetArgs fleet =
        FleetArgs.builder()
            .spec(FleetSpecArgs.builder().image("app").replicas(-1).addHosts("a_b").build())
            .build();

    Validation result = Validation.check(fleet);

    assertThat(result.violations())
        .containsExactly(
            new Violation("spec.replicas", "must be at least 0"),
            new Violation("spec.hosts[0]", "must be in the format hostname"));
    assertThat(result.isValid()).isFalse();
    assertThat(result.uncheckedRules()).contains("spec: self.replicas <= self.limit");
    assertThat(result.toString())
        .startsWith("spec.replicas: must be at least 0\n")
        .endsWith("CEL rules that were not run: 3.");
  }

  @Test
  void withoutCelAnObjectThatMeetsARuleIsNeverCalledValid() {
    FleetArgs fleet =
        FleetArgs.builder()
            .editMetadata(m -> m.name("f"))
            .spec(FleetSpecArgs.builder().image("app").build())
            .build();
    byte[] manifest = Manifests.toYaml(fleet).getBytes(StandardCharsets.UTF_8);

    assertThatThrownBy(Validation.check(fleet)::isValid)
        .isInstanceOf(IllegalStateException.class)
        .hasMessageContaining("dev.kindsmith:kindsmith-cel");
    assertThat(
            Manifests.reader(KindRegistry.of(Fleet.class))
                .documents(new ByteArrayInputStream(manifest), "fleet.yaml")
                .iterator()
                .next()
                .problems())
        .singleElement()
        .asString()
        .contains("dev.kindsmith:kindsmith-cel");
  }

  @Test
  void anOutputMayLackARequiredField() {
    assertThat(Validation.check(Fleet.fromMap(Map.of())).violations())
        .containsExactly(new Violation("spec", "is required"));
  }

  @Test
  void aMessageNeverQuotesTheValueAndCountsCodePoints() {
    assertThat(Validation.check(new LoginArgs("😀".repeat(11))))
        .hasToString("password: must have at least 12 characters");
    assertThat(Validation.check(new LoginArgs("😀".repeat(12)))).hasToString("No violations.");
  }

  @Test
  void aDefaultThatAsksForItselfIsFilledInOnce() {
    ChainArgs chain = new ChainArgs(new ChainArgs(null, 0), null);
    assertThat(Validation.check(chain).violations())
        .containsExactly(new Violation("next.length", "must be at least 1"));
  }

  @Test
  void aGenericResourceIsRefusedRatherThanPassed() {
    GenericResource any = GenericResource.fromMap(Map.of("apiVersion", "v1", "kind", "Pod"));
    assertThatThrownBy(() -> Validation.check(any)).hasMessageContaining("as(Class)");
  }
}
