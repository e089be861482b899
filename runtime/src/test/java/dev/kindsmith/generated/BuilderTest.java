package dev.kindsmith.generated;

import static dev.kindsmith.generated.SingleQuoted.assertJson;
import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.Quantity;
import dev.kindsmith.generated.WidgetDef.Mode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.Test;

class BuilderTest {
  @Test
  void unsetFieldsAreNeverWritten() {
    assertJson(new PartArgs("bolt", 0, null), "{'name':'bolt','size':0}");
    assertJson(WidgetSpecArgs.builder().text(null).tags(null).build(), "{}");
    assertJson(new PartPatch(null, null, 2L), "{'weight':2}");
  }

  @Test
  void aDeliberateEmptyCollectionIsWritten() {
    WidgetSpecArgs args = WidgetSpecArgs.builder().tags(List.of()).limits(Map.of()).build();

    assertJson(args, "{'tags':[],'limits':{}}");
    assertThat(args).isNotEqualTo(WidgetSpecArgs.builder().build());
  }

  @Test
  void aNullOnACopyUnsetsTheField() {
    Part part = new Part("bolt", 1, 5L);

    assertJson(part.toBuilder().weight(null).build(), "{'name':'bolt','size':1}");
    assertThat(part.weight()).contains(5L);
  }

  @Test
  void resourcesAlwaysWriteTheirConstants() {
    String constants = "{'apiVersion':'example.com/v1','kind':'Widget'}";

    assertJson(new Widget(null, null, null), constants);
    assertJson(new WidgetArgs(null, null), constants);
    assertJson(WidgetPatch.builder().build(), constants);
    assertThat(Widget.builder().build().metadata().labels()).isEmpty();
  }

  @Test
  void oneExceptionNamesEveryMissingField() {
    assertThatThrownBy(() -> PartArgs.builder().weight(1).build())
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e -> assertThat(e.fields()).containsExactly("name", "size"))
        .hasMessage("PartArgs: missing required fields name, size");
    assertThatThrownBy(() -> new PartArgs(null, 1, null)).isInstanceOf(MissingFieldException.class);
    assertThatThrownBy(() -> PartArgs.fromMap(Map.of())).isInstanceOf(MissingFieldException.class);
  }

  @Test
  void anOutputMissesARequiredFieldOnlyWhenItIsAskedFor() {
    Part part = K8sJson.read("{\"name\":\"bolt\"}", Part.class);

    assertThat(part.name()).isEqualTo("bolt");
    assertThatThrownBy(part::size)
        .isInstanceOf(MissingFieldException.class)
        .hasMessageContaining("size");
  }

  @Test
  void overloadsTakeTheUsualSpellings() {
    WidgetSpecArgs args =
        WidgetSpecArgs.builder()
            .big(1)
            .ratio(2)
            .mode(Mode.SLOW)
            .port(80)
            .memory("1Gi")
            .addModes(Mode.FAST)
            .addModes(OpenEnum.ofText("new"))
            .putLimits("cpu", "500m")
            .build();

    assertJson(
        args,
        "{'big':1,'ratio':2.0,'mode':'slow-boil','port':80,'memory':'1Gi','modes':['FAST','new'],"
            + "'limits':{'cpu':'500m'}}");
    assertThat(args.mode().orElseThrow().known()).contains(Mode.SLOW);
    assertThat(args.modes().get(1).known()).isEmpty();
  }

  @Test
  void aValueWithNoJsonFormIsRefusedAtOnce() {
    assertThatThrownBy(() -> WidgetSpecArgs.builder().ratio(Double.NaN))
        .hasMessageContaining("ratio")
        .hasMessageContaining("finite");
    assertThatThrownBy(() -> WidgetSpecArgs.builder().memory("1GB"))
        .hasMessageContaining("\"1GB\"");
  }

  @Test
  void objectsDoNotChangeWithTheirBuilderOrItsInputs() {
    List<String> tags = new ArrayList<>(List.of("a"));
    WidgetSpec.Builder builder = WidgetSpec.builder().text("one").tags(tags).putLimits("cpu", "1");
    WidgetSpec first = builder.build();

    tags.add("b");
    WidgetSpec second = builder.text("two").addTags("c").removeLimits("cpu").build();

    assertJson(first, "{'text':'one','tags':['a'],'limits':{'cpu':'1'}}");
    assertJson(second, "{'text':'two','tags':['a','c'],'limits':{}}");
    assertThatThrownBy(() -> first.tags().add("x"))
        .isInstanceOf(UnsupportedOperationException.class);
    assertThatThrownBy(() -> first.limits().clear())
        .isInstanceOf(UnsupportedOperationException.class);
  }

  @Test
  void editsReachIntoObjectsListsAndMaps() {
    WidgetSpec spec =
        K8sJson.read("{\"parts\":[{\"name\":\"a\",\"x\":1},{\"name\":\"b\"}]}", WidgetSpec.class);

    WidgetSpec edited =
        spec.toBuilder()
            .editParts(0, part -> part.size(2))
            .editPartsByName("new", part -> part.name("n"))
            .editPartsByName("new", part -> part.size(3))
            .build();

    assertJson(
        edited,
        "{'parts':[{'name':'a','size':2,'x':1},{'name':'b'}],'partsByName':{'new':{'name':'n','size':3}}}");
    assertThatThrownBy(() -> spec.toBuilder().editParts(2, part -> {}))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  @Test
  void aPatchSetsLeavesAndRemoves() {
    WidgetSpecPatch patch =
        WidgetSpecPatch.builder().text("new").removeCount().big(null).removeLimits("cpu").build();

    assertJson(patch, "{'text':'new','count':null,'limits':{'cpu':null}}");
    assertThat(patch.text().isSet()).isTrue();
    assertThat(patch.text().value()).isEqualTo("new");
    assertThat(patch.count().isRemoved()).isTrue();
    assertThat(patch.big().isUnchanged()).isTrue();
    assertThatThrownBy(() -> patch.count().value()).isInstanceOf(NoSuchElementException.class);
    assertThat(WidgetSpecPatch.fromMap(patch.asMap())).isEqualTo(patch);
  }

  @Test
  void aNullItemOrMapValueIsRefusedByItsField() {
    Map<String, Quantity> withNull = new HashMap<>();
    withNull.put("cpu", null);
    WidgetSpecArgs.Builder args = WidgetSpecArgs.builder();
    WidgetSpecPatch.Builder patch = WidgetSpecPatch.builder();

    for (Runnable call :
        List.<Runnable>of(
            () -> args.limits(withNull),
            () -> patch.limits(withNull),
            () -> args.putLimits("cpu", (String) null),
            () -> patch.putLimits("cpu", (Quantity) null))) {
      assertThatThrownBy(call::run)
          .isInstanceOf(NullPointerException.class)
          .hasMessageContaining("limits.cpu");
    }
    for (Runnable call :
        List.<Runnable>of(
            () -> args.addTags(null),
            () -> args.addAllTags("a", null, "b"),
            () -> patch.addAllTags((String[]) null),
            () -> patch.tags(Arrays.asList("a", null)))) {
      assertThatThrownBy(call::run)
          .isInstanceOf(NullPointerException.class)
          .hasMessageContaining("tags");
    }
    assertJson(args.build(), "{}");
    assertJson(patch.build(), "{}");
  }

  @Test
  void conversionsDropServerNullsAndReadOnlyFieldsButKeepUnknownOnes() {
    Widget widget =
        K8sJson.read(
            json(
                "{'spec':{'created':null,'limits':{'a':null},'parts':[{'name':'a','size':1,'x':[null]}]},"
                    + "'status':{'name':'s','weight':null},'y':2}"),
            Widget.class);
    String start =
        "{'apiVersion':'example.com/v1','kind':'Widget',"
            + "'spec':{'limits':{},'parts':[{'name':'a','size':1,'x':[null]}]},";

    assertJson(widget.toArgs(), start + "'y':2}");
    assertJson(widget.toPatch(), start + "'status':{'name':'s'},'y':2}");
    assertJson(widget.toArgs().toPatch(), start + "'y':2}");
  }

  @Test
  void toArgsNamesTheMissingFieldsByPath() {
    WidgetSpec spec = K8sJson.read(json("{'parts':[{'name':'a'}]}"), WidgetSpec.class);

    assertThatThrownBy(spec::toArgs)
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e -> assertThat(e.fields()).containsExactly("parts[0].size"));
  }

  @Test
  void argsThatWereReadKeepAReadOnlyField() {
    WidgetArgs args = K8sJson.read(json("{'status':{'name':'s'}}"), WidgetArgs.class);

    assertThat(args.asMap()).containsKey("status");
    assertThat(args.toPatch().status().value().name().value()).isEqualTo("s");
  }

  @Test
  void anOptionalListTellsAbsentFromEmpty() {
    assertThat(WidgetSpec.builder().build().maybeTags()).isEmpty();
    assertThat(WidgetSpec.builder().maybeTags(List.of()).build().maybeTags()).contains(List.of());
  }
}
