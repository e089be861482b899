package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.processor.KindsmithProcessor;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.TestClassPath;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds as Maven and Gradle do: an edited resource is copied, and nothing is compiled again. */
class StaleClassesTest {
  private static final String CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      spec:
        group: home.example.com
        scope: Namespaced
        names: {kind: Lamp, plural: lamps}
        versions:
        - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}
      """;
  private static final String IMPORTED = "p.home.v1.LampArgs";
  private static final String CHECKED = "p.Lamp";

  @TempDir Path project;
  private int jars;

  @ParameterizedTest
  @CsvSource({"classes, false", "classes, true", "resources, false"})
  void aClassLoadsUntilAFileThatItWasCompiledFromChanges(String copies, boolean inJar)
      throws Exception {
    for (String name : List.of("my crds/lamp.yaml", "released.yaml")) {
      Folders.write(project.resolve("src/main/resources/" + name), CRD);
      Folders.write(project.resolve(copies + "/" + name), CRD);
    }
    compile("my crds/");
    Folders.write(project.resolve(copies + "/my crds/notes.txt"), "not a schema");
    assertThat(load(IMPORTED, inJar)).isEmpty();
    assertThat(load(CHECKED, inJar)).isEmpty();

    Folders.write(project.resolve(copies + "/my crds/more/fan.yml"), CRD);
    assertThat(load(IMPORTED, inJar)).contains("my crds/more/fan.yml has changed");
    Files.delete(project.resolve(copies + "/my crds/more/fan.yml"));

    Folders.write(project.resolve(copies + "/my crds/lamp.yaml"), CRD.replace("lamps", "lumps"));
    assertThat(load(IMPORTED, inJar)).contains("my crds/lamp.yaml has changed");
    assertThat(load(CHECKED, inJar)).isEmpty();

    Folders.write(project.resolve(copies + "/released.yaml"), CRD + "# later");
    assertThat(load(CHECKED, inJar)).contains("released.yaml has changed");

    Files.delete(project.resolve(copies + "/released.yaml"));
    assertThat(load(CHECKED, inJar)).as("a build may leave a resource out").isEmpty();
  }

  @Test
  void aFileOutsideTheResourcesIsComparedWhereItLies() throws Exception {
    Folders.write(project.resolve("src/main/resources/released.yaml"), CRD);
    Folders.write(project.resolve("config/lamp.yaml"), CRD);
    compile("../../../config");
    assertThat(load(IMPORTED, false)).isEmpty();

    Folders.write(project.resolve("config/fan.yaml"), CRD);
    assertThat(load(IMPORTED, false)).contains("../config/fan.yaml has changed");
    assertThat(load(IMPORTED, true)).as("a jar runs far from the project").isEmpty();
  }

  private void compile(String imported) throws IOException {
    Path info = project.resolve("src/main/java/p/package-info.java");
    Path kind = info.resolveSibling("LampDef.java");
    Folders.write(info, "@dev.kindsmith.annotation.K8sImport(\"" + imported + "\") package p;");
    Folders.write(
        kind,
        """
        package p; import dev.kindsmith.annotation.*;
        @K8sResource(group = "home.example.com", version = "v1") @K8sCrd(baseline = "released.yaml")
        interface LampDef {}""");
    String classPath =
        TestClassPath.entries().stream()
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));
    run(
        "javac",
        "-cp",
        classPath,
        "-processor",
        KindsmithProcessor.class.getName(),
        "-d",
        project.resolve("classes"),
        info,
        kind);
  }

  /** Why the class cannot be used, or nothing. */
  private String load(String className, boolean inJar) throws Exception {
    Path classes = project.resolve(inJar ? "app" + jars++ + ".jar" : "classes");
    if (inJar) {
      run("jar", "cf", classes, "-C", project.resolve("classes"), ".");
    }
    URL[] path = {classes.toUri().toURL(), project.resolve("resources").toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(path, getClass().getClassLoader())) {
      Class.forName(className, true, loader);
      return "";
    } catch (LinkageError refused) {
      return refused.getMessage();
    }
  }

  private static void run(String tool, Object... arguments) {
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, words))
        .isZero();
  }
}
