package dev.kindsmith.tests.crd;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.store.Field;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Type;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where importing meets CRD output and the offline check. */
class ImportedCrdTest {
  /** What a schema has no word for: Java's side of a field, and how a version is served. */
  private static final Set<Facet> NOT_IN_A_SCHEMA =
      EnumSet.of(
          Facet.ENUM_CONSTANT,
          Facet.MERGE,
          Facet.MERGE_KEY,
          Facet.STORAGE_VERSION,
          Facet.IMMUTABLE,
          Facet.CRD_VERSION,
          Facet.SERVING,
          Facet.BUILT_IN,
          Facet.PRINTER_COLUMN);

  @TempDir Path folder;

  @Test
  void importingAGeneratedCrdGivesTheModelBack() throws Exception {
    String crd = GeneratedCrds.text("fleets.crd.example.com");
    // Listing the imported class as a version writes its whole model out again, descriptions too.
    Compiled compiled =
        importing(
            crd,
            Sources.of(
                "p.FleetDef",
                "@K8sResource(group = \"crd.example.com\", version = \"v2\")"
                    + " @K8sCrd(versions = p.crd.v1.Fleet.class, conversion = @ConversionWebhook(service = \"s\", namespace = \"n\")) interface FleetDef {}"));

    assertThat(outline(compiled.loader().loadClass("p.crd.v1.Fleet")))
        .hasSizeGreaterThan(50)
        .containsExactlyElementsOf(outline(Fleet.class));
    String again = compiled.generated().get(GeneratedCrds.path("fleets.crd.example.com"));
    JsonNode original = GeneratedCrds.tree(crd).at("/spec/versions/0/schema");
    // An import takes the title of a @FreeForm field for its description.
    original
        .findParents("title")
        .forEach(
            node -> ((ObjectNode) node).set("description", ((ObjectNode) node).remove("title")));
    assertThat(GeneratedCrds.tree(again).at("/spec/versions/1/schema")).isEqualTo(original);
  }

  @Test
  void importedCombinatorsNamesAndScalesAreCheckedAsOnTheServer() throws Exception {
    String crd =
        """
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: {name: gates.crd.example.com}
        spec:
          group: crd.example.com
          scope: Cluster
          names: {kind: Gate, plural: gates}
          versions:
          - name: v1
            served: true
            storage: true
            subresources: {scale: {specReplicasPath: .spec.size, statusReplicasPath: .status.size}}
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  metadata: {type: object, properties: {name: {type: string, maxLength: 3}}}
                  spec: {type: object, properties: {size: {type: integer}}}
                  source:
                    type: object
                    oneOf: [{required: [git]}, {required: [url]}]
                    properties: {git: {type: string}, url: {type: string}}
                  address: {type: string, anyOf: [{format: ipv4}, {format: ipv6}]}
                  port: {type: integer, not: {enum: [22]}, allOf: [{minimum: 1}, {maximum: 99}]}
        """;
    Class<?> gate = importing(crd, Sources.none()).loader().loadClass("p.crd.v1.Gate");
    Cluster cluster = Cluster.get();
    cluster.install(crd);
    Map<String, String> violationByFields =
        Map.of(
            "source: {git: a}, address: '::1', port: 80",
            "",
            "spec: {size: -1}",
            "spec.size",
            "source: {}",
            "source",
            "source: {git: a, url: b}",
            "source",
            "address: a",
            "address",
            "port: 22",
            "port",
            "port: 100",
            "port",
            "metadata: {name: long}",
            "metadata.name");

    violationByFields.forEach(
        (fields, path) -> {
          String json =
              GeneratedCrds.tree(
                      "{apiVersion: crd.example.com/v1, kind: Gate, metadata: {name: a}, "
                          + fields
                          + "}")
                  .toString();
          List<Validation.Violation> found =
              Validation.check((K8sObject) K8sJson.read(json, gate)).violations();
          assertThat(
                  found.stream().map(Validation.Violation::path).collect(Collectors.joining(" ")))
              .as(fields)
              .isEqualTo(path);
          assertThat(cluster.send("POST", "/apis/crd.example.com/v1/gates?dryRun=All", json).code())
              .as(fields)
              .isEqualTo(path.isEmpty() ? 201 : 422);
        });
  }

  private Compiled importing(String crd, Sources more) throws IOException {
    Files.writeString(folder.resolve("crd.yaml"), crd);
    Sources sources =
        more.andFile(
            "p/package-info.java", "@dev.kindsmith.annotation.K8sImport(\"crd.yaml\") package p;");
    return Javac.INSTANCE.compile(sources, "-Akindsmith.importRoot=" + folder).assertClean();
  }

  /** A line for each value that a resource can hold, with its kind and facets. */
  private static List<String> outline(Class<?> resource) {
    Shape shape = Shape.of(resource);
    List<String> lines = new ArrayList<>(List.of(inSchema(shape.schema().facets()).toString()));
    shape.fields().forEach(field -> outline(field.wireName(), field.type(), lines));
    return lines;
  }

  private static void outline(String path, Type type, List<String> lines) {
    if (type.has(Facet.FREE_FORM) || type.has(Facet.JSON_TYPE)) {
      lines.add(path + " any object");
      return;
    }
    boolean isStruct = type.kind() == ValueKind.STRUCT;
    Facets facets = isStruct ? type.shape().schema().facets().with(type.facets()) : type.facets();
    if (type.kind() == ValueKind.JSON || type.kind() == ValueKind.GENERIC_RESOURCE) {
      facets = facets.without(Facet.PRESERVE_UNKNOWN);
    }
    facets = withoutLimitsOfItsClass(type.kind(), facets);
    lines.add(
        path
            + " "
            + (type.kind() == ValueKind.ENUM ? ValueKind.STRING : type.kind())
            + " "
            + inSchema(facets));
    if (type.kind().isCollection()) {
      outline(path + "[]", type.element(), lines);
    }
    for (Field field : isStruct ? type.shape().fields() : List.<Field>of()) {
      outline(path + "." + field.wireName(), field.type(), lines);
    }
  }

  /** A generated CRD spells out what the class can read, and an import takes that as written. */
  private static Facets withoutLimitsOfItsClass(ValueKind kind, Facets facets) {
    Map<Facet, Integer> limits =
        switch (kind) {
          case INT -> Map.of(Facet.MINIMUM, Integer.MIN_VALUE, Facet.MAXIMUM, Integer.MAX_VALUE);
          case QUANTITY -> Map.of(Facet.MAX_SIZE, 1000);
          default -> Map.of();
        };
    for (Map.Entry<Facet, Integer> limit : limits.entrySet()) {
      if (limit.getValue().toString().equals(facets.get(limit.getKey()))) {
        facets = facets.without(limit.getKey());
      }
    }
    return facets;
  }

  private static Facets inSchema(Facets facets) {
    for (Facet facet : NOT_IN_A_SCHEMA) {
      facets = facets.without(facet);
    }
    return facets;
  }
}
