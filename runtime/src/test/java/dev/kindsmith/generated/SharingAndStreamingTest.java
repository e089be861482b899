package dev.kindsmith.generated;

import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.SharingReader;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.internal.json.read.JsonReading;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.meta.v1.ListMeta;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharingAndStreamingTest {
  @Test
  void sharingChangesNothingThatIsWrittenEvenAcrossThreads() {
    SharingReader reader = SharingReader.create();

    IntStream.range(0, 4000)
        .parallel()
        .forEach(
            seed -> {
              byte[] json = bytes(new WidgetJson(seed % 1500).widget());
              assertThat(K8sJson.write(reader.read(json, Widget.class)))
                  .isEqualTo(K8sJson.write(K8sJson.read(json, Widget.class)));
            });
  }

  @Test
  void equalPartsBecomeOneInstanceUnlessTheyAreSensitive() {
    SharingReader reader = SharingReader.create();
    byte[] json =
        bytes(
            json(
                "{'parts':[{'name':'a','weight':999}],'anything':{'k':1},'secretPart':{'name':'s'}}"));

    WidgetSpec first = reader.read(json, WidgetSpec.class);
    WidgetSpec second = reader.read(json, WidgetSpec.class);

    assertThat(second.parts()).isSameAs(first.parts());
    assertThat(second.anything().orElseThrow()).isSameAs(first.anything().orElseThrow());
    assertThat(second.secretPart().orElseThrow().name())
        .isNotSameAs(first.secretPart().orElseThrow().name());
  }

  @Test
  void twoValuesThatTakeTurnsInOneBucketAreBothShared() {
    Pool oneBucket = new Pool(2);
    byte[] json = bytes(json("{'text':'a','count':1000}"));

    WidgetSpec first = (WidgetSpec) JsonReading.read(json, Shape.of(WidgetSpec.class), oneBucket);
    WidgetSpec second = (WidgetSpec) JsonReading.read(json, Shape.of(WidgetSpec.class), oneBucket);

    assertThat(second.asMap().get("text")).isSameAs(first.asMap().get("text"));
    assertThat(second.asMap().get("count")).isSameAs(first.asMap().get("count"));
  }

  @Test
  void aValueIsSharedUpToTheDocumentedSize() {
    SharingReader reader = SharingReader.create();
    String small = "'" + "a".repeat(4000) + "'";

    assertThat(tags(reader, small)).isSameAs(tags(reader, small));
    for (String large : List.of("'" + "a".repeat(4097) + "'", "null,".repeat(4096) + "null")) {
      assertThat(tags(reader, large)).isNotSameAs(tags(reader, large));
    }
  }

  @Test
  void howAValueIsLaidOutDoesNotChangeWhatIsShared() {
    String part = "{'name':'a','size':70000,'weight':999}";
    SharingReader reader = SharingReader.create();
    List<Part> first = parts(reader, "[" + part + "," + part + "],'text':'room for shortcuts'");

    assertThat(first.get(1)).isSameAs(first.get(0));
    assertThat(parts(reader, "[" + part + "]").get(0)).isSameAs(first.get(0));
    assertThat(parts(reader, "[" + part.replace(":", " : ") + "]").get(0)).isSameAs(first.get(0));
  }

  private static List<Part> parts(SharingReader reader, String rest) {
    return reader.read(bytes(json("{'parts':" + rest + "}")), WidgetSpec.class).parts();
  }

  private static List<String> tags(SharingReader reader, String items) {
    return reader.read(bytes(json("{'tags':[" + items + "]}")), WidgetSpec.class).tags();
  }

  enum Speed {
    FAST
  }

  @K8sOutput
  interface GearDef {
    Speed speed();
  }

  @Test
  void twoEnumsWithOneTextStayApartEvenInOneBucket() {
    Pool oneBucket = new Pool(2);

    Object widget =
        JsonReading.read(bytes(json("{'mode':'FAST'}")), Shape.of(WidgetSpec.class), oneBucket);
    Object gear =
        JsonReading.read(bytes(json("{'speed':'FAST'}")), Shape.of(Gear.class), oneBucket);

    assertThat(((WidgetSpec) widget).mode().orElseThrow().is(WidgetDef.Mode.FAST)).isTrue();
    assertThat(((Gear) gear).speed().is(Speed.FAST)).isTrue();
  }

  @Test
  void valuesThatOnlyLookAlikeStayApartEvenInOneBucket() {
    Pool oneBucket = new Pool(2);

    for (int seed = 0; seed < 2000; seed++) {
      byte[] json = bytes(new WidgetJson(seed).widget());
      assertThat(K8sJson.write(JsonReading.read(json, Shape.of(Widget.class), oneBucket)))
          .isEqualTo(K8sJson.write(K8sJson.read(json, Widget.class)));
    }
  }

  @Test
  void aStreamedListGivesTheItemsAndMetadataOfAWholeRead() throws IOException {
    byte[] json =
        bytes(
            IntStream.range(0, 300)
                .mapToObj(seed -> new WidgetJson(seed).widget())
                .collect(
                    Collectors.joining(
                        ",", "{\"items\":[", "],\"metadata\":{\"continue\":\"c\"}}")));
    List<Widget> items = new ArrayList<>();

    ListMeta metadata = K8sJson.readEach(new ByteArrayInputStream(json), Widget.class, items::add);

    assertThat(items).hasSize(300).isEqualTo(K8sJson.readList(json, Widget.class).items());
    assertThat(metadata.continue_()).contains("c");
  }

  @Test
  void aStreamedListOfAnotherKindGivesNoItem() {
    InputStream json = new ByteArrayInputStream(bytes(json("{'kind':'PodList','items':[{}]}")));
    List<Widget> items = new ArrayList<>();

    assertThatThrownBy(() -> K8sJson.readEach(json, Widget.class, items::add))
        .hasMessageContaining("PodList");
    assertThat(items).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-16"})
  void freeFormJsonIsWrittenCompactlyWhateverItsLayout(String encoding) throws IOException {
    String mark = encoding.equals("UTF-8") ? "\ufeff" : "";
    for (String prefix : List.of("", mark)) {
      byte[] json = json(prefix + "{'anything':{'a':[1, {}],\n'b c':'\u00e9'}}").getBytes(encoding);

      assertThat(K8sJson.writeString(K8sJson.read(json, WidgetSpec.class)))
          .isEqualTo(json("{'anything':{'a':[1,{}],'b c':'\u00e9'}}"));
    }
  }

  @Test
  void freeFormJsonFollowsAMappersOwnSettings() throws IOException {
    ObjectMapper mapper = new ObjectMapper();
    String json = json("{'anything':{'a':[1]}}");
    WidgetSpec spec = K8sJson.read(json, WidgetSpec.class);

    assertThat(mapper.writerWithDefaultPrettyPrinter().writeValueAsBytes(spec))
        .isEqualTo(
            mapper.writerWithDefaultPrettyPrinter().writeValueAsBytes(mapper.readTree(json)));
    assertThat(mapper.<JsonNode>valueToTree(spec)).isEqualTo(mapper.readTree(json));
  }

  @Test
  void freeFormJsonIsCheckedWhenItIsReadNotWhenItIsOpened() {
    String many =
        IntStream.range(0, 40)
            .mapToObj(i -> "'k" + i + "':{'k39':0}")
            .collect(Collectors.joining(","));
    for (String bad :
        List.of(
            "{'a':{},'a':1}",
            "{" + many + ",'k39':1}",
            "[1e9999999999]",
            "[".repeat(1000) + "]".repeat(1000))) {
      assertThatThrownBy(() -> K8sJson.read(json("{'anything':" + bad + "}"), WidgetSpec.class))
          .isInstanceOf(K8sJsonException.class)
          .hasMessageContaining("at anything");
    }
    assertThat(
            K8sJson.read(json("{'anything':[{" + many + "},{" + many + "}]}"), WidgetSpec.class)
                .anything())
        .isPresent();
  }

  private static byte[] bytes(String json) {
    return json.getBytes(StandardCharsets.UTF_8);
  }
}
