package dev.kindsmith.generated;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RoundTripPropertiesTest {
  private static final ObjectMapper EXACT =
      new ObjectMapper()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);

  @Property(seed = "1", tries = 500)
  void whatWasReadIsWrittenBack(@ForAll long seed) throws IOException {
    String json = new WidgetJson(seed).widget();

    assertThat(EXACT.readTree(K8sJson.write(K8sJson.read(json, Widget.class))))
        .isEqualTo(EXACT.readTree(json));
    assertThat(EXACT.readTree(K8sJson.write(K8sJson.read(json, WidgetPatch.class))))
        .isEqualTo(EXACT.readTree(json));
    assertThat(EXACT.readTree(EXACT.writeValueAsBytes(EXACT.readValue(json, Widget.class))))
        .isEqualTo(EXACT.readTree(json));
  }

  @Property(seed = "2", tries = 500)
  void copiesAreIdentical(@ForAll long seed) {
    Widget widget = K8sJson.read(new WidgetJson(seed).widget(), Widget.class);

    for (Widget copy :
        List.of(
            K8sJson.read(K8sJson.write(widget), Widget.class),
            widget.toBuilder().build(),
            widget.toBuilder().editSpec(spec -> {}).build(),
            Widget.fromMap(widget.asMap()))) {
      assertThat(copy).isEqualTo(widget).hasSameHashCodeAs(widget);
      assertThat(K8sJson.writeString(copy)).isEqualTo(K8sJson.writeString(widget));
    }
  }

  @Property(seed = "3", tries = 500)
  void equalValuesHashAlikeWhateverTheirSpellingAndOrder(@ForAll long seed) throws IOException {
    String json = new WidgetJson(seed).widget();
    String respelt =
        EXACT.writeValueAsString(
            EXACT.readValue(json.replace("1Gi", "1024Mi").replace("3.0", "3"), Object.class));

    Widget widget = K8sJson.read(json, Widget.class);

    assertThat(K8sJson.read(respelt, Widget.class)).isEqualTo(widget).hasSameHashCodeAs(widget);
  }

  @Property(seed = "4", tries = 300)
  void objectsThatDifferAreNotEqual(@ForAll long seed) {
    String json = new WidgetJson(seed).widget();
    String changed = json.replace("9007199254740993", "9007199254740992").replace("false", "true");

    assertThat(K8sJson.read(changed, Widget.class).equals(K8sJson.read(json, Widget.class)))
        .isEqualTo(changed.equals(json));
  }

  @Property(seed = "5", tries = 300)
  void damagedJsonIsReadOrRefusedByPosition(@ForAll long seed) {
    Random random = new Random(seed);
    byte[] json = new WidgetJson(seed).widget().getBytes(StandardCharsets.UTF_8);
    json[4 + random.nextInt(json.length - 4)] = (byte) random.nextInt();

    try {
      Widget widget = K8sJson.read(json, Widget.class);
      assertThat(K8sJson.read(K8sJson.write(widget), Widget.class)).isEqualTo(widget);
    } catch (K8sJsonException refused) {
      assertThat(refused.line()).isPositive();
    }
  }
}
