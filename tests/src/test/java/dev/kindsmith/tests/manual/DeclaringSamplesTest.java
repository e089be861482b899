package dev.kindsmith.tests.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.K8sJson;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.core.v1.PodSpecArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpecArgs;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** The samples on lists, overlays and shared interfaces in docs/declaring.md. */
class DeclaringSamplesTest {
  private final PodTemplateSpecArgs template =
      PodTemplateSpecArgs.builder()
          .editSpec(p -> p.putContainers("app", c -> c.image("shop:1").putEnv("DEBUG", e -> {})))
          .build();

  @Test
  void listsAreEditedByKey() {
    PodSpecArgs pod = template.spec().orElseThrow();
    PodSpecArgs edited =
        pod.toBuilder()
            .putContainers(
                "app",
                c ->
                    c.image("shop:2")
                        .putEnv("LOG", e -> e.value("warn"))
                        .removeEnv("DEBUG")
                        .putPorts(8080, port -> port.name("http"))
                        .addAllArgs("--port", "8080"))
            .addNewTolerations(t -> t.key("spot"))
            .build();

    assertThat(edited)
        .isEqualTo(
            K8sJson.read(
                """
        {"containers": [{"name": "app", "image": "shop:2", "args": ["--port", "8080"],
                         "env": [{"name": "LOG", "value": "warn"}],
                         "ports": [{"containerPort": 8080, "name": "http"}]}],
         "tolerations": [{"key": "spot"}]}""",
                PodSpecArgs.class));
  }

  @Test
  void aPartialFieldIsLaidOverAWholeObject() {
    MirrorSpec spec =
        MirrorSpec.builder()
            .editPodTemplate(t -> t.editSpec(p -> p.putContainers("app", c -> c.image("mine"))))
            .build();

    PodTemplateSpecArgs wanted =
        spec.podTemplate().map(override -> Patches.overlay(template, override)).orElse(template);

    assertThat(wanted.spec().orElseThrow().containers().get(0).image()).contains("mine");
    assertThat(spec.toArgs().podTemplate()).isEqualTo(spec.podTemplate());
  }

  @Test
  void outputsAndArgsInheritDerivedValues() {
    assertThat(MirrorSpec.builder().build().intervalOrHourly()).hasHours(1);
    assertThat(MirrorSpecArgs.builder().interval("5m").build().intervalOrHourly()).hasMinutes(5);
    assertThat(MirrorSpecArgs.builder().interval(Duration.ofSeconds(90)).build().asMap())
        .containsEntry("interval", "1m30s");
  }
}
