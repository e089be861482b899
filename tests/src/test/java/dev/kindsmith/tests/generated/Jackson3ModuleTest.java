package dev.kindsmith.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sList;
import dev.kindsmith.generated.Part;
import dev.kindsmith.generated.Widget;
import dev.kindsmith.generated.WidgetDef;
import dev.kindsmith.generated.WidgetJson;
import dev.kindsmith.generated.WidgetSpec;
import dev.kindsmith.jackson3.KindsmithModule;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DatabindException;
import tools.jackson.databind.json.JsonMapper;

class Jackson3ModuleTest {
  private static final JsonMapper PLAIN = new JsonMapper();

  @Property(seed = "1", tries = 300)
  void itReadsAndWritesAsK8sJsonDoes(@ForAll long seed) {
    String json = new WidgetJson(seed).widget();
    Widget widget = PLAIN.readValue(json, Widget.class);

    assertThat(K8sJson.write(widget)).isEqualTo(K8sJson.write(K8sJson.read(json, Widget.class)));
    assertThat(K8sJson.read(PLAIN.writeValueAsBytes(widget), Widget.class)).isEqualTo(widget);
    assertThat(
            K8sJson.read(
                PLAIN.writerWithDefaultPrettyPrinter().writeValueAsString(widget), Widget.class))
        .isEqualTo(widget);
  }

  @Test
  void aFractionKeepsEveryDigit() throws IOException {
    JsonMapper mapper = JsonMapper.builder().addModule(new KindsmithModule()).build();
    JsonMapper withoutAnnotations =
        JsonMapper.builder()
            .disable(tools.jackson.databind.MapperFeature.USE_ANNOTATIONS)
            .findAndAddModules()
            .build();
    var two = new com.fasterxml.jackson.databind.ObjectMapper();
    String json = "{\"ratio\":0.12345678901234567890123,\"anything\":[1.00000000000000000001]}";

    for (Class<?> type : List.of(WidgetSpec.class, JsonValue.class)) {
      for (JsonMapper three : List.of(PLAIN, withoutAnnotations, mapper)) {
        assertThat(three.writeValueAsString(three.readValue(json, type))).isEqualTo(json);
      }
      assertThat(two.writeValueAsString(two.readValue(json, type))).isEqualTo(json);
    }
  }

  @Test
  void listsTreesAndConversionsWork() {
    K8sList<Part> parts = K8sList.of(Part.class, List.of(new Part("a", 1, 2L)));

    assertThat(
            PLAIN.readValue(PLAIN.writeValueAsString(parts), new TypeReference<K8sList<Part>>() {}))
        .isEqualTo(parts);
    assertThat(PLAIN.convertValue(PLAIN.valueToTree(parts.items().get(0)), Part.class))
        .isEqualTo(parts.items().get(0));
    assertThat(PLAIN.convertValue(Map.of("name", "a", "size", 1, "weight", 2), Part.class))
        .isEqualTo(parts.items().get(0));
  }

  @Test
  void usersOwnClassesMayHoldTypedFieldsAndOpenEnums() {
    ConfigMap settings = ConfigMap.builder().putData("a", "b").build();
    for (Object holder :
        List.of(
            new MapperTest.ByClass(settings),
            new MapperTest.Wrapped(settings),
            new MapperTest.ByKind(settings))) {
      assertThat(PLAIN.readValue(PLAIN.writeValueAsString(holder), holder.getClass()))
          .isEqualTo(holder);
    }
    assertThat(PLAIN.readValue("{\"mode\":\"slow-boil\"}", MapperTest.Modes.class).mode().known())
        .contains(WidgetDef.Mode.SLOW);
  }

  @ParameterizedTest
  @ValueSource(strings = {"{\"cpu\":\"hunter2\"}", "{\"cpu\":hunter2}", "{\"cpu\":1,\"cpu\":1}"})
  void anErrorNamesItsPathAndNoSecret(String secrets) {
    assertThatThrownBy(() -> PLAIN.readValue("{\"secrets\":" + secrets + "}", WidgetSpec.class))
        .isInstanceOf(DatabindException.class)
        .message()
        .contains("secrets.cpu", "line 1")
        .doesNotContain("hunter2");
  }
}
