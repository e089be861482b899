package dev.kindsmith.example.pulumi;

import static org.assertj.core.api.Assertions.assertThat;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorArgs;
import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorPatchArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaPatchArgs;
import com.pulumi.kubernetes.policy.v1.PodDisruptionBudget;
import com.pulumi.kubernetes.policy.v1.PodDisruptionBudgetArgs;
import com.pulumi.kubernetes.policy.v1.PodDisruptionBudgetPatch;
import com.pulumi.kubernetes.policy.v1.PodDisruptionBudgetPatchArgs;
import com.pulumi.kubernetes.policy.v1.inputs.PodDisruptionBudgetSpecArgs;
import com.pulumi.kubernetes.policy.v1.inputs.PodDisruptionBudgetSpecPatchArgs;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.CustomTimeouts;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import pulumirpc.Resource.RegisterResourceRequest;

/** Each test registers one budget with com.pulumi:kubernetes and one with the generated classes. */
class SameAsPulumisOwnTest {
  private static final Map<String, String> LABELS = Map.of("app", "web");

  @Test
  void v1() {
    assertSame(
        "kubernetes:policy/v1:PodDisruptionBudget",
        () ->
            new PodDisruptionBudget(
                "theirs",
                PodDisruptionBudgetArgs.builder()
                    .metadata(theirMetadata())
                    .spec(
                        PodDisruptionBudgetSpecArgs.builder()
                            .minAvailable(2)
                            .selector(theirSelector())
                            .unhealthyPodEvictionPolicy("AlwaysAllow")
                            .build())
                    .build(),
                options()),
        () ->
            new PodDisruptionBudgetResource(
                "ours",
                PodDisruptionBudgetInitArgs.builder()
                    .metadata(ourMetadata())
                    .editSpec(
                        spec ->
                            spec.minAvailable(2)
                                .selector(ourSelector())
                                .unhealthyPodEvictionPolicy("AlwaysAllow"))
                    .build(),
                options()));
  }

  @Test
  void v1Patch() {
    assertSame(
        "kubernetes:policy/v1:PodDisruptionBudgetPatch",
        () ->
            new PodDisruptionBudgetPatch(
                "theirs",
                PodDisruptionBudgetPatchArgs.builder()
                    .metadata(theirMetadataPatch())
                    .spec(
                        PodDisruptionBudgetSpecPatchArgs.builder()
                            .maxUnavailable("25%")
                            .selector(theirSelectorPatch())
                            .build())
                    .build(),
                options()),
        () ->
            new PodDisruptionBudgetPatchResource(
                "ours",
                PodDisruptionBudgetPatchInitArgs.builder()
                    .metadata(ourMetadata())
                    .editSpec(spec -> spec.maxUnavailable("25%").selector(ourSelector()))
                    .build(),
                options()));
  }

  @Test
  void v1beta1() {
    assertSame(
        "kubernetes:policy/v1beta1:PodDisruptionBudget",
        () ->
            new com.pulumi.kubernetes.policy.v1beta1.PodDisruptionBudget(
                "theirs",
                com.pulumi.kubernetes.policy.v1beta1.PodDisruptionBudgetArgs.builder()
                    .metadata(theirMetadata())
                    .spec(
                        com.pulumi.kubernetes.policy.v1beta1.inputs.PodDisruptionBudgetSpecArgs
                            .builder()
                            .minAvailable("50%")
                            .selector(theirSelector())
                            .build())
                    .build(),
                options()),
        () ->
            new V1beta1PodDisruptionBudgetResource(
                "ours",
                V1beta1PodDisruptionBudgetInitArgs.builder()
                    .metadata(ourMetadata())
                    .editSpec(spec -> spec.minAvailable("50%").selector(ourSelector()))
                    .build(),
                options()));
  }

  @Test
  void v1beta1Patch() {
    assertSame(
        "kubernetes:policy/v1beta1:PodDisruptionBudgetPatch",
        () ->
            new com.pulumi.kubernetes.policy.v1beta1.PodDisruptionBudgetPatch(
                "theirs",
                com.pulumi.kubernetes.policy.v1beta1.PodDisruptionBudgetPatchArgs.builder()
                    .metadata(theirMetadataPatch())
                    .spec(
                        com.pulumi.kubernetes.policy.v1beta1.inputs.PodDisruptionBudgetSpecPatchArgs
                            .builder()
                            .maxUnavailable(1)
                            .build())
                    .build(),
                options()),
        () ->
            new V1beta1PodDisruptionBudgetPatchResource(
                "ours",
                V1beta1PodDisruptionBudgetPatchInitArgs.builder()
                    .metadata(ourMetadata())
                    .editSpec(spec -> spec.maxUnavailable(1))
                    .build(),
                options()));
  }

  /** Compares whole requests, but for the resource's name. */
  private static void assertSame(String token, Runnable theirs, Runnable ours) {
    Map<String, RegisterResourceRequest> requests =
        Registrations.of(
            context -> {
              theirs.run();
              ours.run();
            });

    RegisterResourceRequest request = requests.get("ours");
    assertThat(request.toBuilder().setName("theirs").build()).isEqualTo(requests.get("theirs"));
    assertThat(request.getType()).isEqualTo(token);
    assertThat(request.getAliasesCount()).isEqualTo(2);
    assertThat(request.getObject().getFieldsMap())
        .containsOnlyKeys("apiVersion", "kind", "metadata", "spec");
  }

  private static CustomResourceOptions options() {
    return CustomResourceOptions.builder()
        .version("4.0.0")
        .aliases(Alias.builder().name("old").build())
        .customTimeouts(CustomTimeouts.builder().delete(Duration.ofMinutes(2)).build())
        .build();
  }

  private static ObjectMetaInput ourMetadata() {
    return ObjectMetaInput.builder()
        .name("web")
        .namespace(Output.ofSecret("shop"))
        .addFinalizers("a/b")
        .build();
  }

  private static ObjectMetaArgs theirMetadata() {
    return ObjectMetaArgs.builder()
        .name("web")
        .namespace(Output.ofSecret("shop"))
        .finalizers("a/b")
        .build();
  }

  private static ObjectMetaPatchArgs theirMetadataPatch() {
    return ObjectMetaPatchArgs.builder()
        .name("web")
        .namespace(Output.ofSecret("shop"))
        .finalizers("a/b")
        .build();
  }

  private static LabelSelectorInput ourSelector() {
    return LabelSelectorInput.builder().matchLabels(LABELS).build();
  }

  private static LabelSelectorArgs theirSelector() {
    return LabelSelectorArgs.builder().matchLabels(LABELS).build();
  }

  private static LabelSelectorPatchArgs theirSelectorPatch() {
    return LabelSelectorPatchArgs.builder().matchLabels(LABELS).build();
  }
}
