package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Sources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Maven picks each of Jackson's jars on its own, and an older annotations jar breaks databind. */
class JacksonVersionsTest {
  private static final String OPERATOR =
      """
      <dependency><groupId>io.javaoperatorsdk</groupId>
        <artifactId>operator-framework-core</artifactId><version>5.2.3</version></dependency>
      <dependency><groupId>io.fabric8</groupId>
        <artifactId>crd-generator-api-v2</artifactId><version>7.5.2</version></dependency>
      """;
  private static final String PROGRAM =
      UserProject.main(
          """
          K8sJson.read(new io.fabric8.kubernetes.client.utils.KubernetesSerialization().asJson(
              new io.fabric8.kubernetes.api.model.ObjectMetaBuilder().withName("a").build()),
              ObjectMeta.class).name().get()""");

  @ParameterizedTest
  @ValueSource(strings = {"<dependencies>", "</dependencies>"})
  void fabric8StillWorksOnceTheRuntimeIsAdded(String place, @TempDir Path folder) throws Exception {
    String others = place.startsWith("</") ? OPERATOR + place : place + OPERATOR;
    UserProject project =
        new UserProject(folder)
            .add(Sources.of("app.Main", PROGRAM))
            .pom("app", Snippets.maven().replaceFirst(Pattern.quote(place), others));

    LocalRepository.withThisBuild()
        .maven(
            Tools.jdk(), folder, "compile", "dependency:build-classpath", "-Dmdep.outputFile=path")
        .succeed();

    String path =
        Files.readString(folder.resolve("path"))
            + File.pathSeparator
            + project.folder().resolve("target/classes");
    assertThat(path).contains("operator-framework-core", "crd-generator-api-v2");
    assertThat(Command.ofJdk(Tools.jdk(), "java", folder, "-cp", path, "app.Main").succeed())
        .endsWith("a");
  }
}
