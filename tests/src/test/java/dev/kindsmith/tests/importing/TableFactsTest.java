package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Quantity;
import dev.kindsmith.Validation;
import dev.kindsmith.annotation.FreeForm;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeSpec;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.ServiceSpec;
import dev.kindsmith.tests.samples.Gizmo;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the cursor and the serving facts say of ready-made and declared classes. */
class TableFactsTest {
  @K8sResource(group = "discovery.k8s.io", version = "v1", kind = "EndpointSlice")
  @K8sOutput
  interface OwnSliceDef {
    @dev.kindsmith.annotation.ListSet
    List<String> addresses();

    @FreeForm
    Optional<OpaqueDef> opaque();
  }

  @K8sOutput
  interface OpaqueDef {
    Optional<Quantity> size();
  }

  @Test
  void aGranularFieldWinsOverItsAtomicType() {
    assertThat(cursor(PersistentVolumeSpec.class).child("claimRef").isAtomic()).isFalse();
    assertThat(cursor(Event.class).child("involvedObject").isAtomic()).isTrue();
  }

  @Test
  void anItemsIdentityHasItsKeysDefaults() {
    SchemaCursor ports = cursor(ServiceSpec.class).child("ports");

    assertThat(ports.identity(Map.of("port", 53, "name", "dns")))
        .isEqualTo(ports.identity(Map.of("protocol", "TCP", "port", 53L)))
        .isNotEqualTo(ports.identity(Map.of("port", 53, "protocol", "UDP")));
  }

  @Test
  void eachKindKnowsItsSubresources() {
    assertThat(Shape.of(Deployment.class).serving().subresources())
        .containsExactly("scale", "status");
    assertThat(Shape.of(Pod.class).serving().subresources()).contains("eviction", "status");
    assertThat(Shape.of(ConfigMap.class).serving().subresources()).isEmpty();
    assertThat(Shape.of(Gizmo.class).serving().subresources()).contains("status");
  }

  @Test
  void aBuiltInKindIsOneWhereverItsClassComesFrom() {
    assertThat(Stream.of(Pod.class, Container.class, OwnSlice.class, Gizmo.class))
        .map(type -> Shape.of(type).serving().builtIn())
        .containsExactly(true, true, true, false);
    assertThat(
            Validation.check(
                    OwnSliceArgs.builder()
                        .editMetadata(m -> m.name("s"))
                        .addresses(List.of("a", "a"))
                        .build())
                .violations())
        .isEmpty();
  }

  @Test
  void aServerSeesNothingInsideAFreeFormField() {
    SchemaCursor opaque = cursor(OwnSlice.class).child("opaque");
    String yaml =
        "{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, opaque: {size: 1, other: 2}}";

    assertThat(opaque.child("size")).isSameAs(SchemaCursor.FREE_FORM);
    assertThat(opaque.declaredChild("size").kind()).isEqualTo(ValueKind.QUANTITY);
    assertThat(Manifests.reader(KindRegistry.of(OwnSlice.class)).parse(yaml)).hasSize(1);
  }

  private static SchemaCursor cursor(Class<?> type) {
    return Shape.of(type).cursor();
  }
}
