package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Compiled.Message;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCompilationTest {
  private static final Path RESOURCES = SharedData.PROJECT.resolve("tests/src/test/resources");
  private static final String ROOT = Imports.rootOption(RESOURCES);
  private static final String FILE = "value = \"crds/backups.yaml\"";

  @OnEachCompiler
  void aDeclarationMayNameAnImportedClassEvenWithANamesake(TestCompiler compiler)
      throws ReflectiveOperationException {
    Sources sources =
        Imports.annotate(Sources.none(), "a", FILE)
            .and(
                "b.PlanDef",
                "import a.coldstore.v1.BackupSpec; @K8sPatch interface PlanDef { List<BackupSpec> steps(); }")
            .and("c.BackupSpecDef", "@K8sPatch interface BackupSpecDef { int other(); }");

    Class<?> plan = compiler.compile(sources, ROOT).assertClean().loader().loadClass("b.PlanArgs");

    assertThat(plan.getMethod("steps").getGenericReturnType().getTypeName())
        .isEqualTo("java.util.List<a.coldstore.v1.BackupSpecArgs>");
  }

  @OnEachCompiler
  void reusesADeclarationAndAClassThatAnotherImportGenerates(TestCompiler compiler)
      throws ReflectiveOperationException {
    Sources sources =
        Imports.annotate(
                Imports.annotate(Sources.none(), "z", FILE),
                "a",
                FILE
                    + ", reuse = {@Reuse(path = \"Backup.spec.template\", type = b.JobDef.class),"
                    + " @Reuse(path = \"Backup.spec.retention\", type = z.coldstore.v1.Retention.class)}")
            .and("b.JobDef", "@K8sPatch public interface JobDef { String image(); }");

    Class<?> spec =
        compiler
            .compile(sources, ROOT)
            .assertClean()
            .loader()
            .loadClass("a.coldstore.v1.BackupSpec");

    assertThat(spec.getMethod("template").getGenericReturnType().getTypeName()).contains("<b.Job>");
    assertThat(spec.getMethod("retention").getGenericReturnType().getTypeName())
        .contains("<z.coldstore.v1.Retention>");
  }

  @OnEachCompiler
  void refusesToReuseAClassThatItCannotPatch(TestCompiler compiler) {
    for (String type : List.of("Thread", "b.JobDef", "int")) {
      Sources sources =
          Imports.annotate(
                  Sources.none(),
                  "a",
                  FILE
                      + ", reuse = @Reuse(path = \"Backup.spec.template\", type = "
                      + type
                      + ".class)")
              .and("b.JobDef", "@K8sOutput public interface JobDef { String image(); }");

      assertThat(compiler.compile(sources, ROOT).errors())
          .singleElement()
          .satisfies(
              error ->
                  assertThat(error.text()).startsWith("[KindsmithImportReuse]").contains(type));
    }
  }

  @OnEachCompiler
  void saysWhenAReusedClassNeverAppears(TestCompiler compiler) {
    Sources sources =
        Imports.annotate(
            Sources.none(),
            "a",
            FILE + ", reuse = @Reuse(path = \"Backup.spec\", type = Gone.class)");

    assertThat(compiler.compile(sources, ROOT).taggedErrors())
        .map(Message::text)
        .singleElement()
        .asString()
        .startsWith("[KindsmithImportUnresolved]");
  }

  @OnEachCompiler
  void aMissingFileIsAnErrorOnThePackageThatListsThePlacesTried(TestCompiler compiler) {
    Compiled compiled =
        compiler.compile(Imports.annotate(Sources.none(), "a", "\"crds/gone.yaml\""), ROOT);

    assertThat(compiled.errors())
        .singleElement()
        .satisfies(
            error -> {
              // ecj gives a message on a package no position.
              assertThat(error.file())
                  .isEqualTo(compiler instanceof Javac ? "package-info.java" : "");
              assertThat(error.text())
                  .contains(
                      "[KindsmithImportFile]",
                      RESOURCES.resolve("crds/gone.yaml").toString(),
                      "class path");
            });
  }

  @Test
  void importsTheOpenApiThatARealServerPublishesForACrd(@TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    Cluster cluster = Cluster.get();
    cluster.install(Files.readString(RESOURCES.resolve("crds/backups.yaml")));
    String url = "/openapi/v3/apis/cold-store.example.com/v1";
    Cluster.await(url, () -> cluster.send("GET", url).isOk());
    Files.writeString(folder.resolve("openapi.json"), cluster.send("GET", url).ok());
    String created =
        cluster
            .send(
                "POST",
                "/apis/cold-store.example.com/v1/namespaces/" + cluster.newNamespace() + "/backups",
                """
            {"apiVersion": "cold-store.example.com/v1", "kind": "Backup", "metadata": {"name": "a"},
             "spec": {"schedule": "@daily", "retention": {"days": 7}, "template": {"any": 1}}}
            """)
            .ok();

    Compiled compiled =
        Javac.INSTANCE
            .compile(
                Imports.annotate(Sources.none(), "a", "\"openapi.json\""),
                Imports.rootOption(folder))
            .assertClean();

    assertThat(compiled.classes()).containsKey("a.coldstore.v1.Retention");
    Imports.assertSurvives(
        Files.writeString(folder.resolve("created.json"), created),
        Imports.kinds(compiled.loader(), "a"));
  }

  @Test
  void findsAFileOnTheClassPath() {
    Compiled compiled =
        Javac.INSTANCE.compile(Imports.annotate(Sources.none(), "a", FILE)).assertClean();

    assertThat(compiled.classes()).containsKey("a.coldstore.v1.BackupPatch");
  }

  @OnEachCompiler
  void noNameOrSizeBreaksTheGeneratedCode(TestCompiler compiler, @TempDir Path folder)
      throws IOException, ReflectiveOperationException {
    List<String> names =
        List.of(
            "",
            " ",
            "_",
            "$ref",
            "a b=c%20",
            "line\nbreak",
            "*/",
            "\\u0022",
            "日本語",
            "名前",
            "größe",
            "3d",
            "class",
            "Class",
            "hashCode",
            "build",
            "getClass",
            "TABLE",
            "table",
            "java",
            "dev",
            "toArgs",
            "Kind",
            "api-version",
            "x".repeat(300),
            "x".repeat(301));
    Map<String, Object> properties = new LinkedHashMap<>();
    Map<String, Object> values = new LinkedHashMap<>();
    for (String name : names) {
      String inner = "only" + properties.size();
      properties.put(
          name, Map.of("type", "object", "properties", Map.of(inner, Map.of("type", "string"))));
      values.put(name, Map.of(inner, name));
    }
    properties.put(
        "huge",
        Map.of(
            "type",
            "string",
            "description",
            "é".repeat(70_000),
            "enum",
            IntStream.range(0, 3000).mapToObj(i -> "a-long-value-with-the-number-" + i).toList()));
    StringBuilder crds = new StringBuilder();
    for (String kind : List.of("Builder", "KindRegistry", "Kinds", "String", "lowercase")) {
      crds.append(
          """
          ---
          apiVersion: apiextensions.k8s.io/v1
          kind: CustomResourceDefinition
          spec:
            group: int.example.com
            scope: Cluster
            names: {kind: %s, plural: things}
            versions:
              - {name: new, deprecated: true, schema: {openAPIV3Schema: {type: object, properties: %s}}}
          """
              .formatted(
                  kind,
                  Imports.MAPPER.writeValueAsString(
                      kind.equals("lowercase") ? properties : Map.of())));
    }
    Files.writeString(folder.resolve("crds.yaml"), crds);
    values.putAll(Map.of("apiVersion", "int.example.com/new", "kind", "lowercase"));
    Imports.MAPPER.writeValue(folder.resolve("sample.json").toFile(), values);

    Compiled compiled =
        compiler
            .compile(
                Imports.annotate(Sources.none(), "a", "\"crds.yaml\""), Imports.rootOption(folder))
            .assertClean();

    Imports.assertSurvives(folder.resolve("sample.json"), Imports.kinds(compiled.loader(), "a"));
  }
}
