package dev.kindsmith.common.compat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.yaml.JsonText;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The rules for what only another generator's baseline can hold, or no declaration changes alone.
 */
class CrdComparisonTest {
  private static final String CRD =
      """
      {"spec": {"group": "example.com", "scope": "Namespaced", "preserveUnknownFields": false,
        "names": {"kind": "Oven", "plural": "ovens", "categories": ["all"]},
        "versions": [{"name": "v1", "served": true, "storage": true,
          "subresources": {"scale": {"specReplicasPath": ".spec.size"}},
          "schema": {"openAPIV3Schema": {"type": "object", "properties": {
            "size": {"type": "integer", "multipleOf": 4},
            "tray": {"type": "object", "x-kubernetes-preserve-unknown-fields": true}}}}}]}}""";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          example.com | example.org | group | IDENTITY
          "plural" | "listKind": "Ovens", "plural" | names.listKind | NAME
          ["all"] | ["kitchen"] | names.categories | NAME
          .spec.size | .spec.count | subresources.scale | NAME
          "multipleOf": 4 | "multipleOf": 8 | size | TIGHTER
          "multipleOf": 4 | "multipleOf": 4, "not": {"enum": [8]} | size | TIGHTER
          fields": true | fields": true, "x-kubernetes-embedded-resource": true | tray | TIGHTER
          """)
  void anEditIsOneBreakage(String old, String now, String path, Harm harm) {
    assertThat(breakages(CRD, CRD.replace(old, now))).containsExactly(path + " " + harm);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "plural" | "listKind": "OvenList", "plural"
          ["all"] | ["kitchen", "all"]
          "multipleOf": 4 | "multipleOf": 2
          """)
  void aHarmlessEditIsNone(String old, String now) {
    assertThat(CRD).contains(old);
    assertThat(breakages(CRD, CRD.replace(old, now))).isEmpty();
  }

  @Test
  void pruningWhatWasKeptLosesValues() {
    String keeping =
        CRD.replace("\"preserveUnknownFields\": false", "\"preserveUnknownFields\": true");

    assertThat(breakages(keeping, CRD)).containsExactly("preserveUnknownFields VALUE_LOST");
  }

  private static List<String> breakages(String before, String after) {
    return CrdComparison.breakages(
            (Map<?, ?>) JsonText.read(before), (Map<?, ?>) JsonText.read(after))
        .stream()
        .map(breakage -> breakage.pathText() + " " + breakage.harm())
        .toList();
  }
}
