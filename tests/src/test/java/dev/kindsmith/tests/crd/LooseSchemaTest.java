package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imported schemas that say less, or more, than a Java type can. The server judges each object. */
class LooseSchemaTest {
  private static final String CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: crates.loose.example.com}
      spec:
        group: loose.example.com
        scope: Cluster
        names: {kind: Crate, plural: crates}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                metadata: {type: object, properties: {name: {type: string, maxLength: 8}}}
                bare: {type: object}
                bares: {type: array, items: {type: object}}
                template:
                  type: object
                  properties:
                    metadata:
                      type: object
                      properties:
                        name: {type: string}
                        namespace: {type: string}
                        finalizers: {type: array, items: {type: string}}
                        labels: {type: object, additionalProperties: {type: string}}
                        annotations: {type: object, additionalProperties: {type: string}}
                claim: {type: object, properties: {metadata: {type: object}, spec: {type: string}}}
                few: {x-kubernetes-preserve-unknown-fields: true, maxItems: 2}
                small: {x-kubernetes-preserve-unknown-fields: true, maxProperties: 2}
                tls: {x-kubernetes-preserve-unknown-fields: true, properties: {secret: {type: string}}}
                embedded: {type: object, x-kubernetes-embedded-resource: true, x-kubernetes-preserve-unknown-fields: true}
                at: {type: string, format: date-time}
                ruled: {x-kubernetes-preserve-unknown-fields: true, properties: {count: {type: integer, x-kubernetes-validations: [{rule: self > 0}]}}}
                price: {type: number, multipleOf: 0.01}
      """;

  private static KindRegistry kinds;

  @BeforeAll
  static void importAndInstall(@TempDir Path folder) throws Exception {
    Files.writeString(folder.resolve("crd.yaml"), CRD);
    Sources sources =
        Sources.none()
            .andFile(
                "p/package-info.java",
                "@dev.kindsmith.annotation.K8sImport(\"crd.yaml\") package p;");
    Compiled compiled =
        Javac.INSTANCE.compile(sources, "-Akindsmith.importRoot=" + folder).assertClean();
    kinds = (KindRegistry) compiled.loader().loadClass("p.Kinds").getField("ALL").get(null);
    Cluster.get().install(CRD);
  }

  private static String crate(String fields) {
    return GeneratedCrds.tree(
            "{apiVersion: loose.example.com/v1, kind: Crate, metadata: {name: a}, " + fields + "}")
        .toString();
  }

  private static K8sObject read(String json) {
    return K8sJson.read(json, kinds.classes().iterator().next());
  }

  private static Cluster.Response create(String json, String fieldValidation) {
    return Cluster.get()
        .send(
            "POST",
            "/apis/loose.example.com/v1/crates?dryRun=All&fieldValidation=" + fieldValidation,
            json);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          bare: {}, template: {metadata: {labels: {a: b}}}            |
          few: [7, 8, 9]                                              | few: must have at most 2 items
          few: abcabc, small: abcabc                                  |
          small: [1, 2, 3]                                            |
          small: {a: 1, b: 2, c: 3}                                   | small: must have at most 2 entries
          tls: auto                                                   |
          tls: {secret: 1}                                            | tls.secret: must be of type string
          embedded: {apiVersion: a/b, kind: A, metadata: {name: A_b}} |
          embedded: {apiVersion: a/b/c, kind: A}                      | embedded.apiVersion: must have at most one '/'
          embedded: {apiVersion: v1}                                  | embedded.kind: is required in an embedded resource
          embedded: {apiVersion: v1, kind: A, metadata: {labels: {'': a}}} | embedded.metadata.labels: the key "" must not be empty
          at: '2031-03-04T05:06:07+25:00'                             |
          at: '2024-02-29t10:00:00+99:99'                             |
          ruled: {count: 0}                                           |
          price: 19.5                                                 |
          price: 19.99                                                | price: must be a multiple of 0.01
          price: 3                                                    | price: must be a multiple of 0.01
          metadata: {name: abcdefghi}                                 | metadata.name: must have at most 8 characters
          metadata: {name: a, finalizers: [cleanup]}                  |
          metadata: {name: a, finalizers: [a/b/c]}                    | metadata.finalizers: "a/b/c" must have at most one '/'
          """)
  void anObjectIsReadWholeAndGetsTheServersVerdict(String fields, String violation) {
    String json = crate(fields);
    K8sObject object = Manifests.reader(kinds).parse(json).get(0);

    assertThat(GeneratedCrds.tree(K8sJson.writeString(object))).isEqualTo(GeneratedCrds.tree(json));
    assertThat(create(json, "Strict").isOk()).isEqualTo(violation == null);
    assertThat(Validation.check(object))
        .hasToString(violation == null ? "No violations." : violation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bare: {colour: red}                                | bare.colour
          bares: [{}, {colour: red}]                         | bares[1].colour
          template: {metadata: {name: a, generateName: a-}}  | template.metadata.generateName
          claim: {metadata: {labels: {a: b}}}                | claim.metadata.labels
          """)
  void aKeyThatTheClassHoldsAndAServerDropsIsReported(String fields, String path) {
    String json = crate(fields);

    assertThat(create(json, "Strict").body()).contains("unknown field", path);
    assertThatThrownBy(() -> Manifests.reader(kinds).parse(json))
        .hasMessageContaining(path)
        .hasMessageContaining("a server keeps");
    assertThat(Validation.check(read(json)).violations())
        .map(Validation.Violation::path)
        .containsExactly(path);
    String field = fields.substring(0, fields.indexOf(':'));
    assertThat(GeneratedCrds.tree(K8sJson.writeString(Defaults.apply(read(json)))).get(field))
        .isEqualTo(create(json, "Ignore").json().get(field));
  }
}
