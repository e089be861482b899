package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RealCrdsTest {
  private static final int MUTATIONS = Integer.getInteger("kindsmith.mutations", 10);

  @TestFactory
  Stream<DynamicTest> everyProjectCompilesWithAndWithoutReuseWhichKeepItsSamplesAndJudgeAlike()
      throws IOException {
    List<Path> projects = children(SharedData.path("crds"));
    int definitions = 0;
    int samples = 0;
    for (Path project : projects) {
      definitions += index(project).get("crds").findValues("versions").size();
      samples += index(project).path("samples").size();
    }
    assertThat(List.of(definitions, samples)).containsExactly(78, 192);

    return projects.stream()
        .map(
            project ->
                DynamicTest.dynamicTest(project.getFileName().toString(), () -> check(project)));
  }

  private static void check(Path project) throws IOException, ReflectiveOperationException {
    KindRegistry kinds = compile(project, "");
    // Only a project with parts of a pod has enough to reuse to be worth a second compilation.
    KindRegistry reusing =
        schemas(project).values().stream()
                .anyMatch(schema -> schema.findValue("nodeAffinity") != null)
            ? compile(
                project, ", reuseFrom = dev.kindsmith.kubernetes.core.v1.PodTemplateSpec.class")
            : kinds;

    List<String> expected = new ArrayList<>();
    for (JsonNode file : index(project).get("crds")) {
      for (JsonNode crd : file.get("definitions")) {
        crd.get("versions")
            .forEach(version -> expected.add(crd.get("name").asText() + "/" + version.asText()));
      }
    }
    assertThat(kinds.classes())
        .map(type -> ResourceType.of(type))
        .map(type -> type.plural() + "." + type.apiVersion())
        .containsExactlyInAnyOrderElementsOf(expected);
    Map<String, JsonNode> schemas = schemas(project);
    int refused = 0;
    for (Map.Entry<String, JsonNode> sample : index(project).path("samples").properties()) {
      Path file = project.resolve("samples").resolve(sample.getKey());
      Imports.assertSurvives(file, kinds);
      Imports.assertSurvives(file, reusing);
      JsonNode object = documents(file).get(0);
      Mutations mutations = new Mutations(sample.getKey().hashCode());
      JsonNode schema =
          schemas.get(object.get("apiVersion").asText() + object.get("kind").asText());
      for (int i = 0; i < MUTATIONS; i++) {
        String changed = mutations.of(object, schema).toString();
        Verdict expectedVerdict = verdict(changed, kinds);
        if (!reusing.equals(kinds)) {
          assertThat(verdict(changed, reusing)).as("%s", changed).isEqualTo(expectedVerdict);
        }
        refused += expectedVerdict.violations.isEmpty() ? 0 : 1;
      }
    }
    // Mutations that the schema never minded would compare nothing.
    assertThat(refused).isGreaterThanOrEqualTo(index(project).path("samples").size());
  }

  private static KindRegistry compile(Path project, String options)
      throws ReflectiveOperationException {
    Sources sources = Imports.annotate(Sources.none(), "real", "value = \"crds\"" + options);
    // javac looks for each new class in every module, which costs a tenth of this test.
    return Imports.kinds(
        Javac.INSTANCE
            .compile(sources, Imports.rootOption(project), "--limit-modules=java.base")
            .assertClean()
            .loader(),
        "real");
  }

  /** What a server would store, and what fault it would find with that. */
  private record Verdict(JsonNode stored, List<String> violations) {}

  private static Verdict verdict(String json, KindRegistry kinds) throws IOException {
    K8sObject stored = Defaults.apply(Manifests.reader(kinds).lenient().parse(json).get(0));
    return new Verdict(
        Imports.MAPPER.readTree(K8sJson.write(stored)),
        Validation.check(stored).violations().stream().map(Object::toString).sorted().toList());
  }

  /** By apiVersion and kind. */
  private static Map<String, JsonNode> schemas(Path project) throws IOException {
    Map<String, JsonNode> schemas = new HashMap<>();
    for (Path file : children(project.resolve("crds"))) {
      for (JsonNode crd : documents(file)) {
        for (JsonNode version : crd.at("/spec/versions")) {
          schemas.put(
              crd.at("/spec/group").asText()
                  + "/"
                  + version.get("name").asText()
                  + crd.at("/spec/names/kind").asText(),
              version.at("/schema/openAPIV3Schema"));
        }
      }
    }
    return schemas;
  }

  private static List<JsonNode> documents(Path file) throws IOException {
    return Documents.read(Files.readAllBytes(file)).stream()
        .filter(document -> document.value() != null)
        .<JsonNode>map(document -> Imports.MAPPER.valueToTree(document.value()))
        .toList();
  }

  @Test
  void everyAwkwardCaseCompilesWithoutWarningsAndItsSampleComesBackUnchanged()
      throws IOException, ReflectiveOperationException {
    Path folder = SharedData.path("cases");
    List<Path> cases =
        children(folder).stream()
            .filter(each -> each.getFileName().toString().startsWith("crd-"))
            .toList();
    assertThat(cases).hasSize(11);
    String files =
        cases.stream()
            .map(each -> "\"" + each.getFileName() + "/crd.yaml\"")
            .collect(Collectors.joining(", ", "{", "}"));

    Compiled compiled =
        Javac.INSTANCE
            .compile(
                Imports.annotate(Sources.none(), "awkward", "value = " + files),
                Imports.rootOption(folder),
                "-Xdoclint:all")
            .assertClean();

    KindRegistry kinds = Imports.kinds(compiled.loader(), "awkward");
    for (Path each : cases) {
      Imports.assertSurvives(each.resolve("sample.json"), kinds);
    }
  }

  private static JsonNode index(Path project) throws IOException {
    return Imports.MAPPER.readTree(project.resolve("index.json").toFile());
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    }
  }
}
