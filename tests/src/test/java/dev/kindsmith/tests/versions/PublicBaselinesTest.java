package dev.kindsmith.tests.versions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Other generators' CRDs as baselines, for the classes that are imported from them. */
class PublicBaselinesTest {
  @ParameterizedTest
  @ValueSource(strings = {"cert-manager", "flux", "gateway-api", "keycloak"})
  void aCrdThatIsWrittenAgainFromItsClassesBreaksNoField(String project, @TempDir Path folder)
      throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(SharedData.path("crds/" + project))) {
      files = all.filter(file -> file.toString().matches(".*\\.ya?ml")).sorted().toList();
    }
    List<String> errors = new ArrayList<>();
    int compared = 0;
    for (Path file : files) {
      for (Document document : Documents.read(Files.readAllBytes(file))) {
        if ("CustomResourceDefinition".equals(Trees.at(document.value(), "kind"))
            && compared < Integer.getInteger("baselines", 1)) {
          errors.addAll(errors(document.value(), folder.resolve("crd" + compared++)));
        }
      }
    }

    assertThat(compared).isPositive();
    // The stored version here is an empty one, which shows that the check ran.
    assertThat(errors).anyMatch(error -> error.matches(".*the CRD's (storage|conversion) .*"));
    assertThat(errors)
        .filteredOn(
            error -> !error.matches(".*baseline, (the CRD's|subresources|selectableFields).*"))
        .isEmpty();
  }

  private static List<String> errors(Object crd, Path folder) throws IOException {
    Folders.write(folder.resolve("crd.json"), JsonText.write(crd));
    String root = "-Akindsmith.importRoot=" + folder;
    Object kind = Trees.at(crd, "spec", "names", "kind");
    Compiled imported =
        Javac.INSTANCE.compile(
            Sources.none()
                .andFile(
                    "p/package-info.java",
                    "@dev.kindsmith.annotation.K8sImport(\"crd.json\") package p;"),
            root);
    String versions =
        imported.classes().keySet().stream()
            .filter(name -> name.endsWith("." + kind))
            .map(name -> name + ".class")
            .collect(Collectors.joining(", "));
    String hub =
        """
        @K8sResource(group = "%s", version = "v0", kind = "%s", plural = "%s", namespaced = %s)
        @K8sCrd(baseline = "crd.json", versions = {%s}, annotations = "api-approved.kubernetes.io=unapproved")
        interface HubDef {}
        """
            .formatted(
                Trees.at(crd, "spec", "group"),
                kind,
                Trees.at(crd, "spec", "names", "plural"),
                "Namespaced".equals(Trees.at(crd, "spec", "scope")),
                versions);
    return Javac.INSTANCE
        .compile(
            Sources.of("q.HubDef", hub),
            List.of(root),
            List.of(imported.writeClasses(folder.resolve("classes"))),
            List.of())
        .errors()
        .stream()
        .map(Compiled.Message::text)
        .toList();
  }
}
