package dev.kindsmith.processor.importer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.admit.Formats;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.model.TypeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrdImportTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          {type: integer} => long
          {type: integer, format: int32} => int
          {type: integer, format: int32, maximum: 4294967295} => long max=4294967295
          {type: integer, format: uint32} => long format=uint32
          {type: number, minimum: 0.50, exclusiveMinimum: true, multipleOf: 1e2} => double min=0.5 exclusiveMin multipleOf=100
          {type: string, format: date-time} => time
          {type: string, format: byte} => bytes
          {type: string, format: password} => string sensitive format=password
          {type: string, format: shoe, minLength: 1, maxLength: 2, pattern: ^a$} => string format=shoe minSize=1 maxSize=2 pattern=^a$
          {type: string, nullable: true, enum: [a, null, a, ''], default: a} => string nullable enum=a enum default="a"
          {type: integer, enum: [1, 2]} => long enum=1 enum=2
          {x-kubernetes-int-or-string: true, anyOf: [{type: integer}, {type: string}]} => intOrString
          {x-kubernetes-int-or-string: true, allOf: [{anyOf: [{type: integer}, {type: string}]}, {pattern: a}]} => intOrString combinators={"allOf":[{"pattern":"a"}]}
          {type: string, oneOf: [{format: ipv4}, {format: ipv6}]} => string combinators={"oneOf":[{"format":"ipv4"},{"format":"ipv6"}]}
          {type: string, x-kubernetes-validations: [{rule: 'true'}]} => string rule={"rule":"true"}
          {x-kubernetes-preserve-unknown-fields: true} => json preserveUnknown
          {type: object} => json jsonType=object kept
          {x-kubernetes-preserve-unknown-fields: true, required: [a]} => json preserveUnknown typeless={"required":["a"]}
          {type: object, additionalProperties: true} => map > json
          {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true} => resource preserveUnknown
          {type: object, x-kubernetes-map-type: atomic, maxProperties: 3, additionalProperties: {type: array, items: {type: boolean}}} => map atomic maxSize=3 > list > boolean
          {type: array, x-kubernetes-list-type: set, minItems: 1, items: {type: string, maxLength: 9}} => list set minSize=1 > string maxSize=9
          {type: array, x-kubernetes-list-type: map, x-kubernetes-list-map-keys: [id], items: {type: object, properties: {id: {type: string}}}} => list key=id > It
          """)
  void mapsEachSchemaToItsTypeAndConstraints(String schema, String expected) {
    assertThat(Trial.spec("it: " + schema).fields("ToySpec")).containsExactly("it " + expected);
  }

  @Test
  void anIntOrStringWithTheQuantityPatternIsAQuantity() {
    Trial trial =
        Trial.spec(
            "size: {x-kubernetes-int-or-string: true, pattern: '"
                + Formats.QUANTITY_PATTERN
                + "'}");

    assertThat(trial.fields("ToySpec")).containsExactly("size quantity");
  }

  @Test
  void aRequiredFieldThatTheServerDefaultsMayBeLeftOut() {
    Trial trial =
        Trial.spec(
            "lid: {type: object, required: [a, b], properties: {a: {type: string}, b: {type: integer, default: 0}}}");

    assertThat(trial.fields("Lid")).containsExactly("a string required", "b long default=0");
  }

  @Test
  void aTypedEmbeddedResourceHasItsOwnHeader() {
    Trial trial =
        Trial.spec(
            "child: {type: object, x-kubernetes-embedded-resource: true, properties: {size: {type: integer}}}");

    assertThat(trial.table("Child"))
        .containsExactly(
            "type embedded",
            "apiVersion string required",
            "kind string required",
            "metadata struct:dev.kindsmith.meta.v1.ObjectMeta",
            "size long");
  }

  @Test
  void aTemplatesMetadataIsObjectMetaButTheAuthorsOwnIsNot() {
    Trial trial =
        Trial.spec(
            """
            template:
              type: object
              properties:
                metadata:
                  type: object
                  properties:
                    annotations: &texts {type: object, additionalProperties: {type: string}}
                    finalizers: {type: array, items: {type: string}}
                    labels: *texts
                    name: {type: string}
                    namespace: {type: string}
            metadata: {type: object, properties: {labels: *texts}}
            """);

    assertThat(trial.fields("Template"))
        .containsExactly(
            "metadata struct:dev.kindsmith.meta.v1.ObjectMeta kept=annotations kept=finalizers kept=labels kept=name kept=namespace");
    assertThat(trial.fields("ToySpec")).contains("metadata ToyMetadata");
  }

  @Test
  void eachVersionHasItsOwnStatusRulesAndLimitsOnNames() {
    Trial trial =
        Trial.of(
            """
            apiVersion: apiextensions.k8s.io/v1
            kind: CustomResourceDefinition
            spec:
              group: toys.example.com
              scope: Cluster
              names: {kind: Mouse, plural: mice}
              versions:
                - name: v1
                  subresources: {status: {}}
                  schema: &schema
                    openAPIV3Schema:
                      type: object
                      properties:
                        metadata: {type: object, properties: {name: {type: string, maxLength: 9}}}
                        status: {type: string}
                - {name: v2, deprecated: true, deprecationWarning: Old, schema: *schema}
            """);
    List<TypeModel> models = trial.run().models();

    assertThat(trial.table("Mouse"))
        .containsExactly(
            "type group=toys.example.com version=v1 kind=Mouse plural=mice clusterScoped"
                + " builtIn=false serving={\"served\":true,\"storage\":false,"
                + "\"subresources\":[\"status\"],\"selectableFields\":[],\"columns\":[]}",
            "apiVersion string",
            "kind string",
            "metadata struct:dev.kindsmith.meta.v1.ObjectMeta combinators={\"allOf\":[{\"properties\":{\"name\":{\"maxLength\":9}}}]}",
            "status string readOnly");
    assertThat(models.get(1).schema().field("status").has(Facet.READ_ONLY)).isFalse();
    assertThat(models.get(1).schema().facets().get(Facet.DEPRECATED)).isEqualTo("Old");
  }

  @Test
  void aV1beta1CrdKeepsUnknownFieldsAndNeedsNoTypes() {
    Trial trial =
        Trial.of(
            """
            apiVersion: apiextensions.k8s.io/v1beta1
            kind: CustomResourceDefinition
            spec:
              group: toys.example.com
              version: v1
              names: {kind: Toy, plural: toys}
              validation: {openAPIV3Schema: {properties: {spec: {properties: {any: {}}}}}}
            """);

    assertThat(trial.table("ToySpec")).containsExactly("type preserveUnknown", "any json");
  }

  @Test
  void findsCrdsAmongOtherObjectsAndInListsAndTakesARepeatedOneOnce() {
    String ball = Trial.crd("toys.example.com", "Ball", "a: {type: string}");
    String kite = Trial.crd("toys.example.com", "Kite", "b: {type: string}");
    String untyped = kite.substring(kite.indexOf("spec:"));

    Trial trial =
        Trial.of(
            "apiVersion: v1\nkind: Namespace\n---\n" + ball,
            "apiVersion: v1\nkind: List\nitems:\n-\n" + ball.indent(2),
            "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinitionList\nitems:\n-\n"
                + untyped.indent(2));

    assertThat(trial.simpleNames()).containsExactly("Ball", "BallSpec", "Kite", "KiteSpec");
  }

  @Test
  void readsTheSchemaFilesUnderAFolder(@TempDir Path root) throws IOException {
    Files.createDirectories(root.resolve("crds/more"));
    Files.writeString(
        root.resolve("crds/more/ball.YML"),
        Trial.crd("toys.example.com", "Ball", "a: {type: string}"));
    Files.writeString(root.resolve("crds/kustomization.yaml"), "resources: [more/ball.YML]");
    Files.writeString(root.resolve("crds/README.md"), "{ not YAML");
    Files.writeString(root.resolve("crds/.draft.yaml"), "{ not YAML");

    Imported imported =
        Importer.run(
            Trial.request("crds"),
            new SchemaFiles(List.of(root.resolve("absent"), root), name -> Optional.empty()));

    assertThat(imported.problems()).isEmpty();
    assertThat(imported.models())
        .map(model -> model.names().id())
        .containsExactly("p.toys.v1.Ball", "p.toys.v1.BallSpec");
  }
}
