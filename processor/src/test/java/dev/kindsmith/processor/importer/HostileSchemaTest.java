package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Names that would redirect a request, and references that would exhaust the stack. */
class HostileSchemaTest {
  private static final String TOY = Trial.crd("toys.example.com", "Toy", "a: {type: string}");
  private static final String KIND =
      "Toy: {x-kubernetes-group-version-kind: [{group: %s, version: %s, kind: %s}], properties: {metadata: {type: object}}}";
  private static final int LENGTH = 1_500;

  @ParameterizedTest
  @ValueSource(
      strings = {"../x?y", "a/b", "a?b", "a#b", "a%2fb", "a b", "..", "a\\b", "a;b", "a\u00a0b"})
  void aNameThatWouldChangeTheUrlIsRefusedWhereItStands(String name) {
    String quoted = "'" + name + "'";

    assertRefused(TOY.replace("plural: toys", "plural: " + quoted), "a.yaml:8: names.plural");
    assertRefused(TOY.replace("toys.example.com", quoted), "a.yaml:4: spec.group");
    assertRefused(TOY.replace("name: v1", "name: " + quoted), "a.yaml:10: spec.versions[0].name");
    assertRefused(Trial.openApi(KIND.formatted(quoted, "v1", "Toy")), "].group");
    assertRefused(Trial.openApi(KIND.formatted("g", quoted, "Toy")), "].version");
  }

  @Test
  void soIsAPluralThatComesFromAKindOrAPath() {
    assertRefused(Trial.openApi(KIND.formatted("g", "v1", "A/B")), "the plural of \"A/B\"");
    assertRefused(
        Trial.openApi(KIND.formatted("g", "v1", "Toy"))
            + "paths: {'/apis/g/v1/toys?x': {get: {x-kubernetes-group-version-kind: {group: g, version: v1, kind: Toy}}}}",
        "\"toys?x\"");
  }

  private static void assertRefused(String file, String place) {
    assertThat(Trial.of(file).errors())
        .anySatisfy(error -> assertThat(error).contains(place, "would change the URL"));
  }

  /** Each definition is the template, with NEXT for the one after it. */
  private static Trial chain(String template) {
    return Trial.of(
            Trial.openApi(
                "A: {properties: {a: {REF(D0)}}}\n"
                    + IntStream.range(0, LENGTH)
                        .mapToObj(
                            i -> "D" + i + ": " + template.replace("NEXT", "D" + (i + 1)) + "\n")
                        .collect(Collectors.joining())
                    + "D"
                    + LENGTH
                    + ": {properties: {p: {type: string}}}"))
        .kinds("A");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"{REF(NEXT)}", "{allOf: [{REF(NEXT)}]}", "{properties: {p: {REF(NEXT)}}}"})
  void aLongChainOfReferencesIsRead(String template) {
    assertThat(chain(template).simpleNames()).contains("A", "D" + LENGTH);
    assertThat(chain(template).simpleNames()).contains("A", "D" + LENGTH);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{type: array, items: {REF(NEXT)}}",
        "{additionalProperties: {REF(NEXT)}}",
        "{properties: {p: {properties: {q: {REF(NEXT/properties/p)}}}}}"
      })
  void aLongChainThatNestsIsRefused(String template) {
    assertThat(chain(template).errors())
        .isNotEmpty()
        .allMatch(error -> error.contains("[KindsmithImportLimit] a.yaml:"));
  }
}
