package dev.kindsmith;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.annotation.Items;
import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.Maximum;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FieldPathTest {
  private static final String LABEL = "app.kubernetes.io/version";
  private static final FieldPath LABEL_PATH = FieldPath.parse("metadata.labels").child(LABEL);

  @K8sOutput
  interface ScoresDef {
    @Items(maximum = @Maximum(9))
    Map<String, Integer> scores();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "spec.containers[0].image",
        "spec.containers[name=app].image",
        "metadata.labels[\"app.kubernetes.io/name\"]",
        "ports[port=53,protocol=UDP]",
        "[\"\"][0][1]",
        "env[name=\"a,b]\"]",
        "finalizers[=example.com/x]",
        "data.0"
      })
  void theUsualSpellingComesBack(String text) {
    assertThat(FieldPath.parse(text)).hasToString(text);
  }

  @Property(seed = "1")
  void anyKeyComesBack(@ForAll String first, @ForAll String second, @ForAll char last) {
    FieldPath path = FieldPath.parse("").child(first).item(3).child(second + last);

    assertThat(FieldPath.parse(path.toString())).isEqualTo(path).hasSameHashCodeAs(path);
    assertThat(path.parent().flatMap(FieldPath::parent)).contains(FieldPath.parse("").child(first));
  }

  @Test
  void aServersSpellingsAreRead() {
    for (String text :
        List.of(
            ".metadata.labels[%s]", "metadata.labels['%s']", "[\"metadata\"].labels.[\"%s\"]")) {
      assertThat(FieldPath.parse(text.formatted(LABEL))).isEqualTo(LABEL_PATH);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "a..b|character 3",
        "a.|expected a name",
        "a[|expected an index",
        "a[0|expected ]",
        "a[0]b|expected . or [",
        "a[*]|wildcards",
        "a[?(@.x)]|filters",
        "a[-1]|an index is",
        "a[9999999999]|an index is",
        "a[\"b]|not closed",
        "a[\"\\x\"]|escape",
        "a[k=1,k=2]|twice",
        "a b|character 2"
      })
  void badTextIsRefusedWithItsCause(String text, String cause) {
    assertThatThrownBy(() -> FieldPath.parse(text))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void errorsSpellAPathSoThatItCanBeReadBack() {
    String json =
        "{\"apiVersion\":\"v1\",\"kind\":\"X\",\"metadata\":{\"labels\":{\"" + LABEL + "\":1}}}";

    assertThatThrownBy(() -> K8sJson.read(json, GenericResource.class))
        .isInstanceOfSatisfying(
            K8sJsonException.class,
            e ->
                assertThat(List.of(e.path(), e.fieldPath()))
                    .containsExactly(LABEL_PATH.toString(), LABEL_PATH));
    assertThatThrownBy(() -> Manifests.reader().parse(json))
        .isInstanceOfSatisfying(
            ManifestException.class,
            e ->
                assertThat(List.of(e.path(), e.fieldPath()))
                    .containsExactly(LABEL_PATH.toString(), LABEL_PATH));
  }

  @Test
  void aViolationKnowsEachKeyWhole() {
    Validation.Violation found =
        Validation.check(ScoresArgs.builder().putScores("a.b", 10).build()).violations().get(0);

    assertThat(found.path()).isEqualTo("scores[\"a.b\"]");
    assertThat(found.fieldPath()).hasToString("scores[\"a.b\"]");
    assertThat(new Validation.Violation("spec.ports[0]", "").fieldPath())
        .hasToString("spec.ports[0]");
  }
}
