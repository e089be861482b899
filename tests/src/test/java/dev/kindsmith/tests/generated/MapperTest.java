package dev.kindsmith.tests.generated;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.OpenEnum;
import dev.kindsmith.generated.WidgetDef;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapPatch;
import dev.kindsmith.kubernetes.core.v1.Volume;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.json.JsonMapper;

/** Generated objects inside a user's own classes and mapper settings. */
class MapperTest {
  private static final ObjectMapper MAPPER = new ObjectMapper();
  private static final ConfigMap SETTINGS = ConfigMap.builder().putData("a", "b").build();

  record ByClass(@JsonTypeInfo(use = JsonTypeInfo.Id.CLASS) K8sObject object) {}

  record Wrapped(
      @JsonTypeInfo(use = JsonTypeInfo.Id.CLASS, include = JsonTypeInfo.As.WRAPPER_ARRAY)
          ConfigMap object) {}

  record ByKind(
      @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
          @JsonSubTypes(@JsonSubTypes.Type(value = ConfigMap.class, name = "ConfigMap"))
          K8sObject object) {}

  record Modes(OpenEnum<WidgetDef.Mode> mode, List<OpenEnum<WidgetDef.Mode>> others) {}

  @Test
  void anObjectGoesThroughAFieldWithTypeInformation() throws IOException {
    for (Object holder :
        List.of(new ByClass(SETTINGS), new Wrapped(SETTINGS), new ByKind(SETTINGS))) {
      String json = MAPPER.writeValueAsString(holder);

      assertThat(json).containsOnlyOnce("\"kind\"");
      assertThat(MAPPER.readValue(json, holder.getClass())).isEqualTo(holder);
    }
  }

  @Test
  void anOpenEnumIsReadByItsWireName() throws IOException {
    String json = "{\"mode\":\"slow-boil\",\"others\":[\"FAST\",\"later\"]}";

    Modes modes = MAPPER.readValue(json, Modes.class);

    assertThat(modes.mode().known()).contains(WidgetDef.Mode.SLOW);
    assertThat(modes.others())
        .map(OpenEnum::known)
        .containsExactly(Optional.of(WidgetDef.Mode.FAST), Optional.empty());
    assertThat(MAPPER.writeValueAsString(modes)).isEqualTo(json);
    assertThatThrownBy(() -> MAPPER.readValue("{\"mode\":1}", Modes.class))
        .hasMessageContaining("OpenEnum");
  }

  @ParameterizedTest
  @EnumSource(names = {"NON_NULL", "NON_ABSENT", "NON_EMPTY", "NON_DEFAULT"})
  void aJackson3MappersInclusionSettingDropsNothing(JsonInclude.Include inclusion) {
    JsonMapper mapper =
        JsonMapper.builder()
            .changeDefaultPropertyInclusion(
                usual -> JsonInclude.Value.construct(inclusion, inclusion))
            .build();
    Map<Class<?>, String> samples =
        Map.of(
            ConfigMapPatch.class,
                "{\"apiVersion\":\"v1\",\"kind\":\"ConfigMap\",\"data\":{\"a\":null,\"b\":\"\"},\"immutable\":null}",
            Volume.class, "{\"emptyDir\":{},\"name\":\"v\"}",
            GenericResource.class,
                "{\"kind\":\"K\",\"x\":[{\"a\":null,\"b\":[],\"c\":0,\"d\":false},null]}",
            JsonValue.class, "{\"a\":null,\"b\":[{\"c\":{}}]}");

    samples.forEach(
        (type, json) ->
            assertThat(JsonValue.parse(mapper.writeValueAsString(K8sJson.read(json, type))))
                .isEqualTo(JsonValue.parse(json)));
  }
}
