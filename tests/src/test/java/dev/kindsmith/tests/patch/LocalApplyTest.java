package dev.kindsmith.tests.patch;

import static dev.kindsmith.tests.samples.Samples.gizmo;
import static dev.kindsmith.tests.samples.Samples.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.ApplyConflictException;
import dev.kindsmith.FieldPath;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.GizmoArgs;
import dev.kindsmith.tests.samples.GizmoPatch;
import dev.kindsmith.tests.samples.Samples;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The API of the local apply. A server judges its results in the cluster tests. */
class LocalApplyTest {
  private final Gizmo live =
      ManagedFields.apply(null, "ann", gizmo("g", "parts: [{name: p, colour: red}]"));

  @Test
  void aConflictNamesTheFieldAndItsOwnerAndForceTakesIt() {
    GizmoArgs intent = gizmo("g", "parts: [{name: p, colour: blue}]");
    Gizmo after;
    List<ApplyConflictException.Conflict> taken = List.of();

    try {
      after = ManagedFields.apply(live, "my-operator", intent);
    } catch (ApplyConflictException refused) {
      taken = refused.conflicts();
      after = ManagedFields.forceApply(live, "my-operator", intent);
    }

    assertThat(taken)
        .containsExactly(
            new ApplyConflictException.Conflict(
                "ann", FieldPath.parse("spec.parts[name=p].colour")));
    assertThat(after.spec().orElseThrow().parts().get(0).colour()).contains("blue");
    assertThatThrownBy(() -> ManagedFields.apply(live, "bob", intent))
        .hasMessage(
            "Apply failed with 1 conflict: conflict with \"ann\": .spec.parts[name=\"p\"].colour");
  }

  @Test
  void anIntentThatAServerWouldRefuseIsRefused() {
    assertThatThrownBy(() -> ManagedFields.apply(live, "ann", gizmo("other", "")))
        .hasMessage("The intent has the name other, but the object has g.");
    assertThatThrownBy(() -> ManagedFields.apply(live, "ann", gizmo("g", "tags: [a, a]")))
        .hasMessage(
            "The intent cannot be applied: .spec.tags: duplicate entries for key [=\"a\"].");
    GizmoPatch deletion = GizmoPatch.builder().editSpec(s -> s.removeParts("p")).build();
    assertThatThrownBy(() -> ManagedFields.apply(live, "ann", deletion))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("spec.parts");
    assertThatThrownBy(() -> ManagedFields.apply(live, "", gizmo("g", "")))
        .hasMessage("A field manager needs a name.");
    assertThat(ManagedFields.wouldChange(live, "ann", gizmo("g", "tags: [a, a]"))).isTrue();
  }

  @Test
  void eachSideOfTheStatusIgnoresTheOther() {
    GizmoPatch both =
        read(GizmoPatch.class, "metadata: {name: g}\nspec: {size: 1}\nstatus: {phase: Up}");

    assertThat(ManagedFields.apply(live, "bob", both).status()).isEmpty();
    Gizmo reported = ManagedFields.applyStatus(live, "bob", both);
    assertThat(reported.spec()).isEqualTo(live.spec());
    assertThat(reported.status().orElseThrow().phase()).contains("Up");
    GizmoPatch down = both.toBuilder().editStatus(s -> s.phase("Down")).build();
    assertThatThrownBy(() -> ManagedFields.applyStatus(reported, "cy", down))
        .hasMessageContaining("\"bob\" with subresource \"status\": .status.phase");
    assertThat(ManagedFields.forceApplyStatus(reported, "cy", down).status().orElseThrow().phase())
        .contains("Down");
  }

  @Test
  void fieldsThatTheClassLacksAreKept() {
    Gizmo newer = ManagedFields.apply(live, "bob", gizmo("g", "later: {a: 1}"));

    assertThat(Trees.at(ManagedFields.apply(newer, "ann", gizmo("g", "size: 1")).asMap(), "spec"))
        .isEqualTo(Samples.json("{'size': 1, 'later': {'a': 1}}").toPlain());
  }

  @Test
  void aLongListAndADeepValueAreMerged() {
    String tags = IntStream.range(0, 2_000).mapToObj(i -> "t" + i).toList().toString();
    String deep = "{a: ".repeat(400) + "1" + "}".repeat(400);
    GizmoArgs intent = gizmo("g", "tags: " + tags + ", extra: " + deep);

    Gizmo large = ManagedFields.apply(live, "bob", intent);

    assertThat(ManagedFields.wouldChange(large, "bob", intent)).isFalse();
    assertThat(ManagedFields.apply(large, "bob", gizmo("g", "")).spec()).isEqualTo(live.spec());
  }
}
