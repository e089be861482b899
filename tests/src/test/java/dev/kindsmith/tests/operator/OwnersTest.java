package dev.kindsmith.tests.operator;

import static dev.kindsmith.tests.samples.Samples.configMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMapPatch;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.meta.v1.OwnerReference;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import org.junit.jupiter.api.Test;

class OwnersTest {
  private final Gizmo owner = gizmo("g", "1");
  private final ConfigMap bare = Samples.read(ConfigMap.class, "metadata: {name: c}");
  private final ConfigMap controlled = Owners.withController(bare, owner);

  private static Gizmo gizmo(String name, String uid) {
    return Gizmo.builder().editMetadata(m -> m.name(name).namespace("shop").uid(uid)).build();
  }

  @Test
  void aControlledObjectPointsToItsOwnerAndSharesItsNamespace() {
    assertThat(controlled)
        .isEqualTo(
            Samples.read(
                ConfigMap.class,
                """
                metadata: {name: c, namespace: shop, ownerReferences: [{kind: Gizmo, name: g, uid: '1',
                  apiVersion: cluster.example.com/v1, controller: true, blockOwnerDeletion: true}]}
                """));
    assertThat(Owners.controllerOf(controlled)).contains(Owners.controllerReference(owner));
    assertThat(Owners.isControlledBy(controlled, owner)).isTrue();
    assertThat(Owners.isControlledBy(controlled, gizmo("g", "2"))).isFalse();
    assertThat(Owners.controllerOf(Owners.withOwner(bare, owner))).isEmpty();
  }

  @Test
  void everyFormOfAnObjectTakesAnOwnerAndLosesNothing() {
    ConfigMapArgs args = Owners.withController(configMap("c"), owner);
    ConfigMapPatch patch = Samples.read(ConfigMapPatch.class, "data: {gone: null}");

    assertThat(Owners.withController(GenericResource.of(configMap("c")), owner))
        .isEqualTo(GenericResource.of(args));
    assertThat(args.data()).containsEntry("key", "value");
    assertThat(Owners.withOwner(patch, owner).asMap()).containsAllEntriesOf(patch.asMap());
  }

  @Test
  void thereIsOneControllerAndAnyNumberOfOwners() {
    Gizmo other = gizmo("other", "3");
    ConfigMap shared = Owners.withOwner(controlled, other);

    assertThat(Owners.isOwnedBy(shared, other)).isTrue();
    assertThat(Owners.withOwner(Owners.withController(shared, owner), owner)).isEqualTo(shared);
    assertThat(Owners.withController(shared, gizmo("g", "2")).metadata().ownerReferences())
        .map(OwnerReference::uid)
        .containsExactly("2", "3");
    assertThatThrownBy(() -> Owners.withController(shared, other))
        .hasMessage("The object is already controlled by the Gizmo g.");
  }

  @Test
  void aReferenceThatWouldDangleIsRefused() {
    Namespace wide = Samples.read(Namespace.class, "metadata: {name: wide, uid: u}");
    ConfigMap elsewhere = bare.toBuilder().editMetadata(m -> m.namespace("other")).build();

    assertThat(Owners.isControlledBy(Owners.withController(elsewhere, wide), wide)).isTrue();
    assertThatThrownBy(() -> Owners.withOwner(elsewhere, owner))
        .hasMessageContaining("one in other");
    assertThatThrownBy(() -> Owners.withOwner(wide, owner)).hasMessageContaining("cluster-scoped");
    assertThatThrownBy(() -> Owners.reference(bare)).hasMessageContaining("uid");
    assertThatThrownBy(() -> Owners.withOwner(bare.metadata(), owner))
        .hasMessageContaining("not a kind");
  }
}
