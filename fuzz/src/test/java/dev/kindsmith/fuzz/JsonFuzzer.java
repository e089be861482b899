package dev.kindsmith.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;

/** Every way to read an object agrees, and what is written is what a plain mapper read. */
public final class JsonFuzzer {
  private static final ObjectMapper MAPPER = new ObjectMapper();

  private JsonFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    Sample sample;
    try {
      sample = K8sJson.read(input, Sample.class);
    } catch (K8sJsonException refused) {
      assertThatThrownBy(() -> K8sJson.read(new ByteArrayInputStream(input), Sample.class))
          .isInstanceOf(K8sJsonException.class);
      return;
    }
    byte[] written = K8sJson.write(sample);
    assertThat(
            List.of(
                K8sJson.read(new ByteArrayInputStream(input), Sample.class),
                K8sJson.read(written, Sample.class),
                MAPPER.readValue(input, Sample.class),
                Sample.fromMap(sample.asMap())))
        .allSatisfy(other -> assertThat(other).isEqualTo(sample).hasSameHashCodeAs(sample));
    assertSameJson(written, input);
    assertSameJson(MAPPER.writeValueAsBytes(sample), input);
  }

  private static void assertSameJson(byte[] actual, byte[] expected) throws IOException {
    JsonNode left = withoutConstants(actual);
    JsonNode right = withoutConstants(expected);
    assertThat(left.equals(JsonFuzzer::compareScalars, right)).as("%s is %s", left, right).isTrue();
  }

  private static JsonNode withoutConstants(byte[] json) throws IOException {
    return MAPPER.readValue(json, ObjectNode.class).remove(List.of("apiVersion", "kind"));
  }

  /** 1.0 may come back as 1, but whole numbers keep every digit. */
  private static int compareScalars(JsonNode left, JsonNode right) {
    boolean byValue = left.isNumber() && right.isNumber() && (left.isDouble() || right.isDouble());
    return (byValue ? left.doubleValue() == right.doubleValue() : left.equals(right)) ? 0 : 1;
  }
}
