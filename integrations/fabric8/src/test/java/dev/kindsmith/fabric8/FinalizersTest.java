package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.operator.Finalizers;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import org.junit.jupiter.api.Test;

class FinalizersTest extends OnCluster {
  private static final String OURS = "example.com/ours";
  private static final String THEIRS = "example.com/theirs";

  @Test
  void aFinalizerComesAndGoesWithoutTouchingAnother() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo stale = gizmos.create(Samples.gizmo("g", ""));
    Gizmo theirs = gizmos.patch("g", Finalizers.add(stale, THEIRS));

    assertThatThrownBy(() -> gizmos.patch("g", Finalizers.add(stale, OURS)))
        .isInstanceOf(StatusException.Conflict.class);
    Gizmo both = gizmos.patch("g", Finalizers.add(theirs, OURS));
    assertThat(both.metadata().finalizers()).containsExactly(THEIRS, OURS);
    assertThat(Finalizers.add(both, OURS).isEmpty()).isTrue();
    assertThat(Finalizers.remove(theirs, OURS).isEmpty()).isTrue();
    assertThatThrownBy(() -> Finalizers.add(both, "two words")).hasMessageContaining("two words");

    gizmos.delete("g");
    assertThatThrownBy(() -> gizmos.patch("g", Finalizers.remove(both, OURS)))
        .isInstanceOf(StatusException.Conflict.class);
    Gizmo left = gizmos.patch("g", Finalizers.remove(gizmos.get("g").orElseThrow(), OURS));
    assertThat(Finalizers.has(left, OURS)).isFalse();
    assertThat(Finalizers.has(left, THEIRS)).isTrue();
    assertThatThrownBy(() -> Finalizers.add(left, OURS)).hasMessageContaining("being deleted");

    gizmos.patch("g", Finalizers.remove(left, THEIRS));
    assertThat(gizmos.get("g")).isEmpty();
  }
}
