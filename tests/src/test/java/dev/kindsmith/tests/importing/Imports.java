package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.Manifests;
import dev.kindsmith.Validation;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compiles imports, and tries objects on what they generate. */
final class Imports {
  static final ObjectMapper MAPPER = new ObjectMapper();

  private Imports() {}

  /** A {@code package-info.java} with these members in its annotation, which is on line 1. */
  static Sources annotate(Sources sources, String packageName, String members) {
    return sources.andFile(
        packageName.replace('.', '/') + "/package-info.java",
        "/** Imported. */ @K8sImport(%s) package %s;\nimport dev.kindsmith.annotation.*; import dev.kindsmith.annotation.K8sImport.*;"
            .formatted(members, packageName));
  }

  static String rootOption(Path root) {
    return "-Akindsmith.importRoot=" + root;
  }

  static KindRegistry kinds(ClassLoader loader, String packageName)
      throws ReflectiveOperationException {
    return (KindRegistry) loader.loadClass(packageName + ".Kinds").getField("ALL").get(null);
  }

  /** The file's one object passes a strict typed read, meets its schema and comes back equal. */
  static void assertSurvives(Path sample, KindRegistry kinds) throws IOException {
    JsonNode original =
        MAPPER.readTree(JsonText.write(Documents.read(Files.readAllBytes(sample)).get(0).value()));
    K8sObject object = Manifests.reader(kinds).read(sample).get(0);

    assertThat(object.getClass()).as("%s", sample).isIn(kinds.classes());
    assertThat(MAPPER.readTree(K8sJson.write(object))).as("%s", sample).isEqualTo(original);
    assertThat(Validation.check(object).violations()).as("%s", sample).isEmpty();
  }
}
