package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.processor.importer.reading.SchemaFiles;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class BadImportTest {
  private static final String LID =
      "lid: {type: object, properties: {a: {type: string}, b: {type: string}}}";

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          {type: strnig} => it.type must be one of array, boolean, integer, number, object, string, but is "strnig".
          {description: none} => Toy.spec.it has no type.
          string => properties.it must be an object, but is "string".
          {type: object, requierd: [a]} => a CRD has no it.requierd, so kubectl refuses the file. Did you mean "required"?
          {type: integer, Maximum: 1} => a CRD has no it.Maximum, so kubectl refuses the file. Did you mean "maximum"?
          {type: object, level: {type: number}} => a CRD has no it.level, so kubectl refuses the file. If it is a property, indent it
          {type: object, id: {type: number}} => it.id must be a string, but is an object.
          {type: array, items: {type: string, anyOf: [{patern: a}]}} => a CRD has no items.anyOf[0].patern
          {type: object, x-kubernetes-preserve-unknown-field: true} => a CRD has no it.x-kubernetes-preserve-unknown-field,
          {type: string, x-kubernetes-validations: [{rule: a, mesage: b}]} => a CRD has no it.x-kubernetes-validations[0].mesage
          {type: string, type: integer} => spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.it.type is there twice
          {type: array} => it.items is missing.
          {type: object, properties: [a]} => it.properties must be an object, but is a list.
          {type: object, required: true, properties: {a: {type: string}}} => it.required must be a list, but is true.
          {type: integer, minimum: low} => it.minimum must be a number, but is "low".
          {type: string, nullable: 'yes'} => it.nullable must be true or false, but is "yes".
          {type: array, x-kubernetes-list-type: map, items: {type: string}} => it.x-kubernetes-list-map-keys is missing.
          {type: array, x-kubernetes-list-map-keys: [nmae], items: {properties: {name: {type: string}}}} => the list key "nmae" is not a property of the items. Did you mean "name"?
          {$ref: '#/definitions/Gone'} => no imported file defines "Gone".
          """)
  void aBadSchemaIsOneErrorWithItsFileAndLine(String schema, String expected) {
    assertThat(Trial.spec("good: {type: string}\nit: " + schema).errors())
        .singleElement()
        .asString()
        .contains("] a.yaml:18: " + expected);
  }

  @Test
  void reportsEveryBadFieldAndStillGivesTheClasses() {
    Imported imported = Trial.spec("a: {type: text}\nb: {type: float}\n" + LID).run();

    assertThat(imported.problems()).hasSize(2);
    assertThat(imported.models()).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          scope: Namespaced => scope: Global => a.yaml:5: spec.scope must be one of Namespaced, Cluster
          plural: toys => plurals: toys => a.yaml:6: names.plural is missing.
          kind: CustomResourceDefinition => kind: CustomResource => a.yaml:2: kind must be
          openAPIV3Schema: => openApiV3Schema: => a.yaml:11: schema.openAPIV3Schema is missing.
          plural: toys => plural: a: b => [KindsmithImportSyntax] a.yaml:8:
          """)
  void aBadCrdIsOneErrorWithItsFileAndLine(String good, String bad, String expected) {
    Trial trial =
        Trial.of(Trial.crd("toys.example.com", "Toy", LID).replace(good, bad)).kinds("Toy");

    assertThat(trial.errors()).singleElement().asString().contains(expected);
  }

  @Test
  void aFileWithNothingToImportIsAnError() {
    assertThat(Trial.of("apiVersion: v1\nkind: ConfigMap", "").errors())
        .containsExactly(
            "[KindsmithImportEmpty] a.yaml holds no CustomResourceDefinition and no OpenAPI definition.",
            "[KindsmithImportEmpty] b.yaml holds no CustomResourceDefinition and no OpenAPI definition.");
  }

  @Test
  void twoDifferentSchemasForOneNameAreAnError() {
    Trial crds =
        Trial.of(
            Trial.crd("toys.example.com", "Toy", LID),
            Trial.crd("toys.example.com", "Toy", "a: {type: string}"));
    Trial definitions =
        Trial.of(Trial.openApi("Id: {type: string}"), Trial.openApi("Id: {type: integer}"));

    assertThat(crds.errors())
        .singleElement()
        .asString()
        .contains("b.yaml:12: toys.example.com/v1/Toy is defined differently at a.yaml:12");
    assertThat(definitions.errors())
        .singleElement()
        .asString()
        .contains("b.yaml:4: Id is defined differently at a.yaml:4");
  }

  @Test
  void aUrlIsRefused() {
    Imported imported =
        Importer.run(
            Trial.request("https://localhost/crd.yaml"),
            new SchemaFiles(List.of(), name -> Optional.empty()));

    assertThat(imported.problems()).singleElement().asString().contains("is a URL");
  }

  static Stream<Arguments> badOptions() {
    return Stream.of(
        Arguments.of(
            Trial.spec(LID).kinds("Toys"),
            "kinds has \"Toys\", which names no kind or definition in this import. Did you mean \"Toy\"?"),
        Arguments.of(
            Trial.spec(LID).renameType("Toy.spec.lids", "Lid"), "Did you mean \"Toy.spec.lid\"?"),
        Arguments.of(
            Trial.spec(LID).renameGroup("toy.example.com", "x"),
            "Did you mean \"toys.example.com\"?"),
        Arguments.of(Trial.spec(LID).renameType("Toy.spec", "a b"), "which is not a class name"),
        Arguments.of(
            Trial.spec(LID).renameField("Toy.spec.lid", "toString"),
            "which is not a method name that is free"),
        Arguments.of(
            Trial.spec(LID).renameField("Toy.spec", "metadata"), "would be called metadata()"),
        Arguments.of(
            Trial.spec(LID).renameType("Toy.spec", "A").renameType("Toy.spec", "B"),
            "has \"Toy.spec\" twice"),
        Arguments.of(
            Trial.spec(LID).renameType("Toy.spec", "A").renameType("Toy.spec.lid", "A"),
            "would be called p.toys.v1.A"),
        Arguments.of(
            Trial.spec(LID).reuse("Toy.spec.lid.a"),
            "cannot put other.Existing at \"Toy.spec.lid.a\", where the schema has a string"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("badOptions")
  void aBadOptionIsOneErrorThatSaysWhy(Trial trial, String expected) {
    assertThat(trial.errors()).singleElement().asString().contains(expected);
  }

  @Test
  void aKeyOutsideTheSchemaIsCheckedAndAnExtensionPasses() {
    String crd =
        Trial.crd(
            "toys.example.com",
            "Toy",
            "requierd: {type: string, x-mine: {a: b}, x-kubernetes-unions: [], default: c}");

    assertThat(Trial.of(crd).errors()).isEmpty();
    assertThat(
            Trial.of(crd.replace("      schema:", "      subresource: {}\n      schema:")).errors())
        .singleElement()
        .asString()
        .contains("a.yaml:11", "Did you mean \"subresources\"?");
    assertThat(Trial.of(crd + "apiVersion: v1\nkind: ConfigMap\n").errors())
        .singleElement()
        .asString()
        .contains("kind is there twice");
  }
}
