package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.importer.shape.Identifiers;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The names, descriptions and deprecations of imported classes. */
class FieldNamingTest {
  private static final String A = "{properties: {a: {type: string}}}";
  private static final String B = "{properties: {b: {type: string}}}";

  private static Trial spec(String... lines) {
    return Trial.spec(String.join("\n", lines));
  }

  private static Trial toyAndGame(String toy, String game) {
    return Trial.of(
        Trial.crd("toys.example.com", "Toy", toy), Trial.crd("toys.example.com", "Game", game));
  }

  @Test
  void kindsShareAClassUnderItsFieldsNameButNotTheirSpecs() {
    assertThat(toyAndGame("tlsConfig: " + A, "tlsConfig: " + A).simpleNames())
        .containsExactly("Game", "GameSpec", "TlsConfig", "Toy", "ToySpec");
  }

  @Test
  void differentSchemasUnderOneNameGainTheirKinds() {
    assertThat(toyAndGame("tlsConfig: " + A, "tlsConfig: " + B).simpleNames())
        .containsExactly("Game", "GameSpec", "GameTlsConfig", "Toy", "ToySpec", "ToyTlsConfig");
  }

  @Test
  void identicalSchemasShareOnlyANameThatFitsEachField() {
    assertThat(
            spec(
                    "controlPlaneRef: " + A,
                    "infrastructureRef: " + A,
                    "livenessProbe: " + B,
                    "startupProbe: " + B)
                .fields("ToySpec"))
        .containsExactly(
            "controlPlaneRef ControlPlaneRef",
            "infrastructureRef InfrastructureRef",
            "livenessProbe Probe",
            "startupProbe Probe");
  }

  @Test
  void noClassCrossesAGroupOrAVersion() {
    String toy = Trial.crd("toys.example.com", "Toy", "wheel: " + A);

    assertThat(
            Trial.of(
                    toy,
                    toy.replace("name: v1", "name: v1alpha1"),
                    toy.replace("toys.example", "cars.example"))
                .classes())
        .contains("p.toys.v1.Wheel", "p.toys.v1alpha1.Wheel", "p.cars.v1.Wheel");
  }

  @ParameterizedTest
  @CsvSource({
    "rules, Rule",
    "policies, Policy",
    "addresses, Address",
    "matches, Match",
    "caches, Cache",
    "shardStatuses, ShardStatus",
    "hostAliases, HostAlias",
    "databases, Database",
    "podIPs, PodIP",
    "children, Child",
    "ingress, Ingress",
    "tls, Tls",
    "envFrom, EnvFrom",
    "prefixes, Prefix",
    "targetsToWatch, TargetToWatch",
    "hostList, Host",
    "items, ToyItem",
    "series, Series"
  })
  void anItemIsSingular(String field, String name) {
    assertThat(spec(field + ": {type: array, items: " + A + "}").simpleNames())
        .containsExactlyInAnyOrder("Toy", "ToySpec", name);
  }

  @Test
  void aChildNeverRenamesItsParent() {
    List<String> children = List.of("名前", "wheel", "toySpec", "toy", "_");

    for (String child : children) {
      Trial trial =
          spec(
              "wheel: {properties: {" + child + ": " + A + "}}",
              child.equals("wheel") ? "" : child + ": " + B);
      assertThat(trial.fields("Toy")).as(child).contains("spec ToySpec");
      assertThat(trial.fields("ToySpec")).as(child).contains("wheel Wheel");
      assertThat(trial.simpleNames()).as(child).noneMatch(name -> name.contains("_"));
    }
  }

  @Test
  void aNameThatIsVagueFamiliarOrAnotherKindsGainsAWord() {
    assertThat(
            toyAndGame(
                    "config: " + A + "\nlist: " + A + "\ngame: {properties: {rules: " + B + "}}",
                    "x: {type: string}")
                .simpleNames())
        .contains("ToyConfig", "ToyList", "ToyGame", "Rules")
        .doesNotContain("GameRules");
  }

  @Test
  void aHashIsTheLastResort() {
    String deep = "x".repeat(90);

    assertThat(spec(deep + ": " + A).simpleNames())
        .filteredOn(name -> name.contains("_"))
        .singleElement()
        .asString()
        .hasSize(Identifiers.LONGEST);
  }

  @Test
  void theOrderOfFilesAndFieldsChangesNoName() {
    String first =
        Trial.crd(
            "toys.example.com", "Toy", "rule: " + A + "\nrules: {type: array, items: " + B + "}");
    String turned =
        Trial.crd("toys.example.com", "Toy", "rules: {type: array, items: " + B + "}\nrule: " + A);
    String other = Trial.crd("toys.example.com", "Game", "rule: " + B);

    assertThat(Corpus.classByPlace(Trial.of(first, other).run().models()))
        .isEqualTo(Corpus.classByPlace(Trial.of(other, turned).run().models()));
  }

  @Test
  void aNewNameReachesOnlyFieldsOfTheSameName() {
    Trial trial =
        toyAndGame("left: " + A + "\nright: " + A, "left: " + A)
            .renameType("Toy.spec.left", "Port");

    assertThat(trial.fields("ToySpec")).containsExactly("left Port", "right Right");
    assertThat(trial.fields("GameSpec")).containsExactly("left Port");
  }

  @Test
  void aSharedClassIsDocumentedForEveryUse() {
    String described =
        "tlsConfig: {description: %1$s, properties: {a: {type: string, description: Of %1$s}, b: {type: string, description: Same}}}";
    var schema =
        toyAndGame(described.formatted("toys"), described.formatted("games")).schema("TlsConfig");

    assertThat(schema.facets().get(Facet.DESCRIPTION))
        .isEqualTo("The object at `Game.spec.tlsConfig`, `Toy.spec.tlsConfig`.");
    assertThat(schema.fields())
        .map(field -> field.type().facets().get(Facet.DESCRIPTION))
        .containsExactly(
            "In `Game.spec.tlsConfig`: Of games\n\nIn `Toy.spec.tlsConfig`: Of toys", "Same");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          old        | Deprecated: use size.                | use size.
          old        | DEPRECATED. Use size.                | Use size.
          old        | Deprecated in favour of size.        | Deprecated in favour of size.
          old        | The width.\\n\\nDeprecated: use size. | use size.
          old        | Replaces the deprecated size.        |
          deprecated | Deprecated says if the toy is old.   |
          """)
  void aDescriptionDeprecatesItsField(String field, String description, String reason) {
    String line =
        field + ": {description: \"" + description + "\", properties: {a: {type: string}}}";

    assertThat(firstField(spec(line)).get(Facet.DEPRECATED)).isEqualTo(reason);
    assertThat(spec(line).run().models())
        .noneMatch(model -> model.schema().facets().has(Facet.DEPRECATED));
  }

  private static Facets firstField(Trial trial) {
    return trial.schema("ToySpec").fields().get(0).type().facets();
  }

  @Test
  void definitionsKeepTheirNames() {
    assertThat(
            Trial.of(
                    Trial.openApi(
                        "Car: {properties: {owners: {type: array, items: "
                            + A
                            + "}, next: {REF(Car)}}}\nCars: {type: array, items: "
                            + B
                            + "}"))
                .simpleNames())
        .containsExactly("Car", "CarOwner", "Cars");
  }
}
