package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.tests.support.SharedData;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The examples of RFC 7386, and the JSON Patch test suite. */
class PatchSuitesTest {
  @Test
  void mergePatchesGiveTheResultsOfTheRfc() {
    JsonNode examples = SharedData.json("patches/merge-patch.json");
    assertThat(examples).hasSize(15);
    for (JsonNode example : examples) {
      JsonValue original = value(example.get("original"));
      JsonValue result = value(example.get("result"));
      PatchBody patch =
          PatchBody.of("application/merge-patch+json", example.get("patch").toString());

      assertThat(patch.applyTo(original)).as("%s", example).isEqualTo(result);
      assertThat(Patches.merge(original, result).applyTo(original))
          .as("%s", example)
          .isEqualTo(result);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"tests.json", "spec_tests.json"})
  void jsonPatchesGiveTheResultsAndErrorsOfTheSuite(String file) {
    int run = 0;
    for (JsonNode test : SharedData.json("patches/json-patch-tests/" + file)) {
      if (!test.has("patch") || test.path("disabled").asBoolean()) {
        continue;
      }
      run++;
      JsonValue document = value(test.get("doc"));
      PatchBody patch = PatchBody.of("application/json-patch+json", test.get("patch").toString());
      if (test.has("error")) {
        assertThatThrownBy(() -> patch.applyTo(document), "%s", test)
            .isInstanceOf(IllegalArgumentException.class)
            .hasMessageContaining("of the JSON patch");
      } else {
        JsonValue expected = value(test.get("expected"));
        assertThat(patch.applyTo(document)).as("%s", test).isEqualTo(expected);
        assertThat(Patches.json(document, expected).applyTo(document)).isEqualTo(expected);
      }
    }
    assertThat(run).isGreaterThan(15);
  }

  @Test
  void aPatchThatKeepsCopyingTheDocumentIsStopped() {
    String copies =
        IntStream.range(0, 60)
            .mapToObj(i -> "{\"op\":\"copy\",\"from\":\"\",\"path\":\"/" + i + "\"}")
            .toList()
            .toString();
    JsonValue document = JsonValue.of(Map.of("text", "x".repeat(10_000)));

    assertThatThrownBy(() -> PatchBody.of("application/json-patch+json", copies).applyTo(document))
        .hasMessageContaining("copies too much");
  }

  private static JsonValue value(JsonNode node) {
    return JsonValue.parse(node.toString());
  }
}
