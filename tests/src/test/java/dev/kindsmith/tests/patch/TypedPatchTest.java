package dev.kindsmith.tests.patch;

import static dev.kindsmith.tests.samples.Samples.json;
import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMapPatch;
import dev.kindsmith.kubernetes.core.v1.PodPatch;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.kubernetes.core.v1.SecretPatch;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServicePatch;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;

class TypedPatchTest {
  @Test
  void theCallerNamesTheFormat() {
    ConfigMapPatch patch = ConfigMapPatch.builder().putData("a", "1").build();
    List<PatchBody> bodies =
        List.of(Patches.merge(patch), Patches.strategic(patch), Patches.apply(patch));

    assertThat(bodies)
        .extracting(PatchBody::mediaType)
        .containsExactly(
            "application/merge-patch+json",
            "application/strategic-merge-patch+json",
            "application/apply-patch+yaml");
    assertThat(bodies)
        .extracting(Samples::json)
        .containsOnly(json("{'apiVersion':'v1','kind':'ConfigMap','data':{'a':'1'}}"));
  }

  @Test
  void aBlankPatchIsEmptyUnlessItIsApplied() {
    ConfigMapPatch blank = ConfigMapPatch.builder().build();

    assertThat(Patches.merge(blank).isEmpty()).isTrue();
    assertThat(Patches.merge(blank.toBuilder().removeData().build()).isEmpty()).isFalse();
    assertThat(Patches.apply(blank).isEmpty()).isFalse();
  }

  @Test
  void anApplyCannotRemove() {
    PodPatch patch = read(PodPatch.class, "spec: {containers: [{name: a, args: null}]}");

    assertThatThrownBy(() -> Patches.apply(patch))
        .hasMessageContainingAll("spec.containers[0].args is a removal", "Patches.merge");
  }

  @Test
  void anApplyKeepsNullsThatAreDataAndDropsTheOthers() {
    GizmoArgs args = Samples.gizmo("g", "size: null, note: null, extra: {a: null}");

    assertThat(Patches.apply(args).json())
        .contains("\"spec\":{\"note\":null,\"extra\":{\"a\":null}}");
  }

  @Test
  void anApplyOfALiveObjectLeavesOutWhatTheServerWrote() {
    ConfigMap live =
        read(
            ConfigMap.class,
            """
            metadata: {name: c, uid: u, resourceVersion: '1', generation: 2,
              creationTimestamp: '2020-01-01T00:00:00Z', managedFields: [{manager: m}]}
            """);

    assertThat(
            List.of(
                Patches.apply(live.toArgs()),
                Patches.apply(live.toPatch()),
                Patches.apply(GenericResource.of(live))))
        .extracting(Samples::json)
        .containsOnly(json("{'apiVersion':'v1','kind':'ConfigMap','metadata':{'name':'c'}}"));
  }

  @Test
  void anApplyKeepsPreconditionsThatTheCallerSet() {
    ConfigMapArgs args =
        read(ConfigMapArgs.class, "metadata: {name: c, uid: u, resourceVersion: '1'}");

    assertThat(Patches.apply(args).json()).contains("\"uid\":\"u\"", "\"resourceVersion\":\"1\"");
  }

  @Test
  void whatAFormatCannotExpressIsRefusedWithAdvice() {
    ServicePatch twice =
        read(ServicePatch.class, "spec: {ports: [{port: 53}, {port: 53, protocol: UDP}]}");

    assertThatThrownBy(() -> Patches.strategic(twice))
        .hasMessageContainingAll("spec.ports[1] repeats the port", "Patches.apply");
    assertThatThrownBy(
            () -> Patches.strategic(read(PodPatch.class, "spec: {containers: [{image: i}]}")))
        .hasMessageContaining("spec.containers[0] needs its name");
    assertThatThrownBy(() -> Patches.strategic(GizmoPatch.builder().build()))
        .hasMessageContainingAll("custom resource", "Patches.merge");
    assertThatThrownBy(() -> Patches.apply(PodSpecPatch.builder().build()))
        .hasMessageContaining("whole resource");
    assertThatThrownBy(() -> Patches.apply(twice).applyTo(Service.builder().build()))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> PatchBody.of("application/json", "{}"))
        .hasMessageContaining("application/merge-patch+json");
  }

  @Test
  void aBodyPrintsNoValues() {
    PatchBody body = Patches.merge(SecretPatch.builder().putStringData("key", "hunter2").build());

    assertThat(body.json()).contains("hunter2");
    assertThat(body.toString()).contains("merge-patch").doesNotContain("hunter2");
  }

  @Test
  void anExtractRefusesToGuessAtFieldsOfAnotherVersion() {
    String yaml =
        """
        spec: {size: 1}
        metadata:
          name: g
          managedFields:
          - {manager: m, operation: Apply, apiVersion: cluster.example.com/v0, fieldsV1: {'f:spec': {'f:%s': {}}}}
        """;
    Gizmo alike = read(Gizmo.class, yaml.formatted("size"));
    Gizmo renamed = read(Gizmo.class, yaml.formatted("length"));

    assertThat(ManagedFields.extract(alike, "m", GizmoPatch.class))
        .isEqualTo(Samples.gizmo("g", "size: 1").toPatch());
    assertThatThrownBy(() -> ManagedFields.extract(renamed, "m", GizmoPatch.class))
        .hasMessageContaining("Read it as cluster.example.com/v0");
  }
}
