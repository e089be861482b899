package dev.kindsmith.generated;

import static dev.kindsmith.generated.SingleQuoted.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.junit.jupiter.api.Test;

class AsMapTest {
  @Test
  void holdsPlainValuesByWireName() throws IOException {
    String json =
        json(
            "{'big':7,'default':true,'mode':'slow-boil','port':80,'memory':'1Gi','blob':'aGk=',"
                + "'parts':[{'name':'a','x':null}],'anything':{'k':[1.5]},'count':null}");

    assertThat(K8sJson.read(json, WidgetSpec.class).asMap())
        .isEqualTo(new ObjectMapper().readValue(json, Object.class));
  }

  @Test
  void isReadOnlyAtEveryDepth() {
    Map<String, Object> map =
        K8sJson.read(json("{'parts':[{'name':'a'}]}"), WidgetSpec.class).asMap();
    List<?> parts = (List<?>) map.get("parts");

    for (Runnable change :
        List.<Runnable>of(
            () -> map.put("text", "x"),
            () -> map.remove("parts"),
            () -> map.entrySet().iterator().next().setValue(1),
            parts::clear,
            ((Map<?, ?>) parts.get(0))::clear)) {
      assertThatThrownBy(change::run).isInstanceOf(UnsupportedOperationException.class);
    }
  }

  @Test
  void aWrongSpellingOfARealFieldWarnsOnceAndNamesTheGetter() {
    Map<String, Object> map = WidgetSpecArgs.builder().isDefault(true).build().asMap();

    List<String> warnings =
        warningsDuring(
            () -> {
              for (String key :
                  List.of("isDefault", "isDefault", "parts_by_name", "text", "other")) {
                assertThat(map.get(key)).isNull();
              }
            });

    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).contains("isDefault()", "\"default\"");
    assertThat(warnings.get(1)).contains("partsByName()");
  }

  @Test
  void fromMapCoercesNothing() {
    assertThatThrownBy(() -> WidgetSpec.fromMap(Map.of("count", "1")))
        .hasMessage("WidgetSpec at count: expected an integer, but found a string");
    assertThatThrownBy(() -> WidgetSpec.fromMap(Map.of("count", 1L << 32)))
        .hasMessageContaining("32-bit");
    assertThatThrownBy(() -> WidgetSpec.fromMap(Map.of("x", Map.of(1, 2))))
        .hasMessageContaining("string keys");
    assertThatThrownBy(() -> WidgetSpec.fromMap(Map.of("x", List.of(new Object()))))
        .hasMessageContaining("x[0]");
  }

  @Test
  void aMapThatHoldsItselfIsRefused() {
    Map<String, Object> loop = new HashMap<>();
    loop.put("x", List.of(loop));

    assertThatThrownBy(() -> WidgetSpec.fromMap(loop)).hasMessageContaining("1000 levels");
  }

  private static List<String> warningsDuring(Runnable action) {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("dev.kindsmith");
    Handler handler =
        new Handler() {
          @Override
          public void publish(LogRecord record) {
            warnings.add(record.getMessage());
          }

          @Override
          public void flush() {}

          @Override
          public void close() {}
        };
    logger.addHandler(handler);
    try {
      action.run();
    } finally {
      logger.removeHandler(handler);
    }
    return warnings;
  }
}
