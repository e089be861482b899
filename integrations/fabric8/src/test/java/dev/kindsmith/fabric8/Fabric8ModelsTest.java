package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.api.model.ConfigMap;
import io.fabric8.kubernetes.api.model.GenericKubernetesResource;
import io.fabric8.kubernetes.api.model.HasMetadata;
import java.util.Map;
import org.junit.jupiter.api.Test;

class Fabric8ModelsTest extends OnCluster {
  @Test
  void aConvertedObjectIsWhatTheOtherSideReadsFromTheServer() {
    Deployment live =
        all(Deployment.class)
            .dryRun()
            .create(
                Samples.deployment(
                    "strategy: {rollingUpdate: {maxSurge: 2}}",
                    "containers: [{name: c, image: i, resources: {limits: {cpu: 500m}}}]"));

    var theirs =
        Fabric8Models.toFabric8(live, io.fabric8.kubernetes.api.model.apps.Deployment.class);
    Deployment ours = Fabric8Models.toKindsmith(theirs, Deployment.class);

    assertThat(theirs.getSpec().getStrategy().getRollingUpdate().getMaxSurge().getIntVal())
        .isEqualTo(2);
    assertThat(ours).isEqualTo(live);
    assertThat(Fabric8Models.toFabric8(live, HasMetadata.class)).isEqualTo(theirs);
    assertThat(
            Fabric8Models.toKindsmith(
                    theirs.getSpec().getTemplate().getSpec().getContainers().get(0),
                    Container.class)
                .image())
        .contains("i");
  }

  @Test
  void aCustomKindTravelsAsAGenericObject() {
    var gizmo = Samples.gizmo("g", "size: 3, extra: {a: [1, null]}");

    GenericKubernetesResource theirs =
        Fabric8Models.toFabric8(gizmo, GenericKubernetesResource.class);

    assertThat(Fabric8Models.toKindsmith(theirs, gizmo.getClass())).isEqualTo(gizmo);
  }

  @Test
  void anotherKindIsRefusedAndAMisfitShowsNoValue() {
    GenericResource odd =
        GenericResource.fromMap(
            Map.of("apiVersion", "v1", "kind", "Secret", "immutable", "hunter2"));

    assertThatThrownBy(() -> Fabric8Models.toKindsmith(new ConfigMap(), Secret.class))
        .isInstanceOf(K8sJsonException.class);
    assertThatThrownBy(() -> Fabric8Models.toFabric8(odd, ConfigMap.class))
        .hasMessage("The object is a v1 Secret, not a v1 ConfigMap.");
    assertThatThrownBy(
            () -> Fabric8Models.toFabric8(odd, io.fabric8.kubernetes.api.model.Secret.class))
        .hasNoCause()
        .hasMessageNotContaining("hunter2");
  }
}
