package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ResourceType;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class RealCrdsTest {
  @TestFactory
  Stream<DynamicTest> everyProjectCompilesWithoutWarningsAndItsSamplesComeBackUnchanged()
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
    Compiled compiled =
        Javac.INSTANCE
            .compile(
                Imports.annotate(Sources.none(), "real", "\"crds\""), Imports.rootOption(project))
            .assertClean();
    KindRegistry kinds = Imports.kinds(compiled.loader(), "real");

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
    for (Map.Entry<String, JsonNode> sample : index(project).path("samples").properties()) {
      Imports.assertSurvives(project.resolve("samples").resolve(sample.getKey()), kinds);
    }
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
                Imports.annotate(Sources.none(), "awkward", files),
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
