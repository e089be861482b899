package dev.kindsmith.generated;

import static dev.kindsmith.generated.SingleQuoted.assertJson;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class NestedEditsTest {
  @Test
  void twoHelpersCanEachAddAPartOfWhatIsRequired() {
    WidgetArgs widget =
        WidgetArgs.builder()
            .editSpec(s -> s.editSecretPart(p -> p.name("a")))
            .editSpec(s -> s.editSecretPart(p -> p.size(1)))
            .build();

    assertJson(widget.spec().orElseThrow(), "{'secretPart':{'name':'a','size':1}}");
  }

  @Test
  void theOutermostBuildNamesEachMissingFieldByItsPath() {
    WidgetArgs.Builder builder =
        WidgetArgs.builder()
            .editSpec(
                s ->
                    s.putParts("a", p -> p.size(1))
                        .addNewParts(p -> {})
                        .editPartsByName("k", p -> p.size(1)));

    assertThatThrownBy(builder::build)
        .hasMessageStartingWith("WidgetArgs: missing required fields spec.parts[1].name, ")
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e ->
                assertThat(e.fields())
                    .containsExactly(
                        "spec.parts[1].name", "spec.parts[1].size", "spec.partsByName.k.name"));
    builder.editSpec(s -> s.editParts(1, p -> p.name("b").size(2)).removePartsByName("k"));
    assertThat(builder.build().spec().orElseThrow().parts()).hasSize(2);
  }

  @Test
  void anEditThatThrowsLeavesTheBuilderAsItWas() {
    Widget.Builder builder = Widget.builder().editSpec(s -> s.addTags("a").putLimits("cpu", "1"));

    assertThatThrownBy(
            () -> builder.editSpec(s -> s.addTags("b").removeLimits("cpu").text("t").memory("?")))
        .isInstanceOf(K8sJsonException.class);

    assertJson(
        builder.editSpec(s -> s.addTags("c")).build().spec().orElseThrow(),
        "{'tags':['a','c'],'limits':{'cpu':'1'}}");
  }

  @Test
  void aNestedBuilderThatIsKeptGoesItsOwnWay() {
    List<WidgetSpec.Builder> kept = new ArrayList<>();
    Widget.Builder builder = Widget.builder().editSpec(s -> kept.add(s.addTags("a")));

    kept.get(0).addTags("kept");
    builder.editSpec(s -> s.addTags("outer"));

    assertThat(kept.get(0).build().tags()).containsExactly("a", "kept");
    assertThat(builder.build().spec().orElseThrow().tags()).containsExactly("a", "outer");
  }

  @Test
  void repeatedEditsAllocateInProportionToTheirNumber() {
    allocatedBy(1_000);

    // Copying the labels on each edit would make it a hundred times as much.
    assertThat(allocatedBy(10_000)).isLessThan(20 * allocatedBy(1_000));
  }

  private static long allocatedBy(int edits) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    Widget.Builder builder = Widget.builder();
    for (int i = 0; i < edits; i++) {
      String key = "k" + i;
      builder
          .editMetadata(m -> m.putLabels(key, "v"))
          .editSpec(s -> s.putParts(key, p -> p.size(1)).putParts("gone", p -> {}))
          .editSpec(s -> s.removeParts("gone"));
    }
    Widget widget = builder.build();
    assertThat(widget.metadata().labels()).hasSize(edits);
    assertThat(widget.spec().orElseThrow().parts()).hasSize(edits);
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
