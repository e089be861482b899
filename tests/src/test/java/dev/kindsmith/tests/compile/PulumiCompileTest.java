package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestClassPath;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What {@code @K8sPulumi} generates and refuses. The Pulumi module's own tests run the classes. */
class PulumiCompileTest {
  private static final String KIND = "@K8sResource(group = \"example.com\", version = \"v1\") ";
  private static final Sources FOO =
      Sources.of(
              "p.FooDef", KIND + "@K8sPatch public interface FooDef { Optional<BarDef> spec(); }")
          .and("p.BarDef", "@K8sPatch public interface BarDef { List<BarDef> children(); }");

  @OnEachCompiler
  void aKindMayBeListedByItsDeclarationOrByAClassThatIsYetToBeGenerated(TestCompiler compiler) {
    for (String listed :
        List.of("p.FooDef.class", "p.Foo.class", "{p.Foo.class, p.FooDef.class}")) {
      Compiled result = compiler.compile(withPulumi(FOO, "stack", listed)).assertClean();

      assertThat(generatedIn("stack", result))
          .containsExactlyInAnyOrder(
              "FooResource",
              "FooPatchResource",
              "FooInitArgs",
              "FooPatchInitArgs",
              "BarInput",
              "ObjectMetaInput",
              "OwnerReferenceInput",
              "ManagedFieldsEntryInput");
    }
  }

  @OnEachCompiler
  void withoutTheAnnotationNothingMentionsPulumi(TestCompiler compiler) {
    assertThat(compiler.compile(FOO).assertClean().generated().values())
        .isNotEmpty()
        .noneMatch(source -> source.toLowerCase(Locale.ROOT).contains("pulumi"));
  }

  @Test
  void aRebuildOverItsOwnOutputWritesTheSameSources(@TempDir Path classes) throws IOException {
    Sources sources = withPulumi(FOO, "p", "Foo.class");
    Compiled first = Javac.INSTANCE.compile(sources).assertClean();

    Compiled second =
        Javac.INSTANCE.compile(sources, List.of(), List.of(first.writeClasses(classes)), List.of());

    assertThat(second.errors()).isEmpty();
    assertThat(second.generated()).isEqualTo(first.generated());
  }

  @Test
  void ofTypesWithOneNameTheLaterGainsTheEndOfItsPackage() {
    Sources sources = Sources.none();
    List<String> packages = List.of("a.core.v1", "a.core.v1beta1", "a.events.v1", "b.core.v1");
    for (String each : packages) {
      sources =
          sources
              .and(
                  each + ".EventDef", KIND + "interface EventDef { Optional<SeriesDef> series(); }")
              .and(each + ".SeriesDef", "@K8sOutput interface SeriesDef {}");
    }
    String listed =
        packages.stream()
            .map(each -> each + ".Event.class")
            .collect(Collectors.joining(", ", "{", "}"));

    Compiled result = Javac.INSTANCE.compile(withPulumi(sources, "stack", listed)).assertClean();

    List<String> prefixes = List.of("", "V1beta1", "EventsV1", "BCoreV1");
    for (int i = 0; i < packages.size(); i++) {
      for (String name : List.of("EventResource", "EventPatchInitArgs", "SeriesInput")) {
        assertThat(result.generated().get("stack/" + prefixes.get(i) + name + ".java"))
            .contains("import " + packages.get(i) + ".");
      }
    }
  }

  @OnEachCompiler
  void noUserNameBreaksGeneratedCodeOrItsJavadoc(TestCompiler compiler) {
    List<String> types =
        List.of(
            "Output Input Import Export String Object Optional List Consumer Builder LazyField ResourceInternal Nullable Init InputBuilder Struct KindResource CustomResourceOptions value"
                .split(" "));
    List<String> names =
        List.of(
            "id id_ urn idFuture pulumiResourceName get set add put edit build property property0 optional required orEmpty com java dev name args a$L tags fields"
                .split(" "));
    Sources sources = Sources.none();
    StringBuilder fields =
        new StringBuilder("@dev.kindsmith.annotation.Wire(\"*/ $S\") long odd();");
    for (int i = 0; i < names.size(); i++) {
      String nested = types.get(i % types.size()) + "Def";
      String type =
          List.of("java.util.List<%s>", "java.util.Map<java.lang.String, %s>", "%s").get(i % 3);
      fields.append("/** Costs $5 & <more>. */ ").append(i % 5 == 0 ? "@Deprecated " : "");
      fields.append(type.formatted(nested)).append(' ').append(names.get(i)).append("();\n");
    }
    for (String type : types) {
      sources =
          sources.andFile(
              "p/" + type + "Def.java",
              "package p; @dev.kindsmith.annotation.K8sPatch interface " + type + "Def {}");
    }
    for (String kind : List.of("Kind", "LazyFields")) {
      sources =
          sources.andFile(
              "p/" + kind + "Def.java",
              "package p; import dev.kindsmith.annotation.*; %s @K8sPatch interface %sDef { %s }"
                  .formatted(KIND, kind, fields));
    }
    // In p, the class for Kind would meet the one declared as KindResource.
    sources =
        withPulumi(
            withPulumi(sources, "p", "LazyFieldsDef.class"),
            "stack",
            "{p.Kind.class, p.LazyFields.class}");

    Compiled result = compiler.compile(sources, "-Xdoclint:all", "-Xdoclint/package:stack");

    assertThat(result.errors()).isEmpty();
    assertThat(result.warnings()).allMatch(each -> each.file().equals("package-info.java"));
    assertThat(result.generated().get("stack/KindResource.java"))
        .contains(" id_()", " id__()", " urn_()", " idFuture_()");
  }

  @OnEachCompiler
  void anOutputOfTheWrongTypeOrAStatusDoesNotCompile(TestCompiler compiler) {
    Sources sources =
        Sources.of(
                "p.FooDef",
                KIND + "interface FooDef { int size(); @ReadOnly Optional<String> status(); }")
            .and(
                "p.Use",
                """
                class Use { void use(FooInitArgs.Builder foo, com.pulumi.core.Output<String> text) {
                  foo.editMetadata(meta -> meta.name(text));
                  foo.size(text);
                  foo.status(text);
                } }""");

    assertThat(compiler.compile(withPulumi(sources, "p", "FooDef.class")).errors())
        .extracting(Compiled.Message::line)
        .containsExactly(3L, 4L);
  }

  @OnEachCompiler
  void eachMistakeGetsOneTaggedError(TestCompiler compiler) {
    String aliases =
        "value = p.Foo.class, aliases = @K8sPulumi.Aliases(kind = %s.class, apiVersions = \"%s\")";
    Map<String, String> mistakes =
        Map.of(
            "p.BarDef.class",
            "Kind] @K8sPulumi lists kinds, but p.BarDef has no @K8sResource",
            "p.FooArgs.class",
            "Kind] @K8sPulumi needs p.FooArgs, which is neither",
            "p.Misspelt.class",
            "Kind] @K8sPulumi names a class or a constant that does not exist",
            "value = p.Foo.class, providerVersion = \"4\"",
            "Version] The providerVersion \"4\"",
            aliases.formatted("p.Foo", "kubernetes:a/v1:Foo"),
            "Alias] The alias \"kubernetes:a/v1:Foo\"",
            aliases.formatted("p.Foo", "example.com/v1"),
            "Alias] The alias \"example.com/v1\" of p.Foo is its own",
            aliases.formatted("dev.kindsmith.kubernetes.core.v1.Pod", "v2"),
            "Alias] @K8sPulumi has aliases for");

    mistakes.forEach(
        (members, expected) ->
            assertOneError(
                compiler, withPulumi(FOO, "stack", members), "[KindsmithPulumi" + expected));
  }

  @OnEachCompiler
  void aProviderThatDeletesAPatchedObjectIsRefused(TestCompiler compiler) {
    String members = "value = p.Foo.class, providerVersion = \"%s\"";
    Compiled old = compiler.compile(withPulumi(FOO, "stack", members.formatted("4.15.0")));

    assertThat(old.taggedErrors())
        .singleElement()
        .asString()
        .contains("[KindsmithPulumiOldProvider]", "4.16.0");
    compiler.compile(withPulumi(FOO, "stack", members.formatted("4.16.0"))).assertClean();
  }

  @OnEachCompiler
  void aNameThatThePackageAlreadyHasIsAnError(TestCompiler compiler) {
    String expected = "[KindsmithPulumiName] @K8sPulumi would generate p.BarInput, but";

    assertOneError(
        compiler,
        withPulumi(FOO.and("p.BarInput", "class BarInput {}"), "p", "FooDef.class"),
        expected);
    assertOneError(
        compiler,
        withPulumi(
            FOO.and("p.BarInputDef", "@K8sOutput interface BarInputDef {}"), "p", "FooDef.class"),
        expected);
  }

  @OnEachCompiler
  void aFaultyDeclarationIsReportedOnlyOnItself(TestCompiler compiler) {
    Sources sources =
        Sources.of("p.FooDef", KIND + "interface FooDef { Map<Integer, String> ports(); }");

    assertOneError(compiler, withPulumi(sources, "p", "FooDef.class"), "[KindsmithMapKey]");
  }

  @Test
  void aMissingDependencyIsNamed() {
    String withoutPulumi =
        TestClassPath.entries().stream()
            .filter(entry -> !entry.endsWith("pulumi/target/classes"))
            .filter(entry -> !entry.getFileName().toString().contains("pulumi"))
            .map(Path::toString)
            .collect(Collectors.joining(File.pathSeparator));

    assertThat(
            Javac.INSTANCE
                .compile(withPulumi(FOO, "p", "FooDef.class"), "-classpath", withoutPulumi)
                .errors())
        .singleElement()
        .matches(error -> error.text().contains("dev.kindsmith:kindsmith-pulumi"));
  }

  private static void assertOneError(TestCompiler compiler, Sources sources, String start) {
    assertThat(compiler.compile(sources).taggedErrors())
        .map(Compiled.Message::text)
        .singleElement()
        .asString()
        .startsWith(start);
  }

  private static Sources withPulumi(Sources sources, String packageName, String members) {
    return sources.andFile(
        packageName + "/package-info.java",
        "@K8sPulumi(%s) package %s; import dev.kindsmith.annotation.K8sPulumi;"
            .formatted(members, packageName));
  }

  private static List<String> generatedIn(String packageName, Compiled result) {
    return result.generated().keySet().stream()
        .filter(path -> path.startsWith(packageName + "/"))
        .map(path -> path.replaceAll(".*/|\\.java", ""))
        .toList();
  }
}
