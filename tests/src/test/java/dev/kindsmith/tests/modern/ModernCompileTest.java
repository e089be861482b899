package dev.kindsmith.tests.modern;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Ecj;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The modern forms give the same classes on each compiler, and from class files. */
class ModernCompileTest {
  private static final String PACKAGE = "dev.kindsmith.tests.modern";
  private static final String KIND = "@K8sResource(group = \"a.example.com\", version = \"v1\") ";

  /** The two declarations of this package, in the package {@code p}. */
  private static Sources declarations() throws IOException {
    Sources sources = Sources.none();
    for (String name : List.of("AppDef", "FormsDef")) {
      Path file =
          SharedData.PROJECT.resolve(
              "tests/src/test/java/" + PACKAGE.replace('.', '/') + "/" + name + ".java");
      sources =
          sources.andFile("p/" + name + ".java", Files.readString(file).replace(PACKAGE, "p"));
    }
    return sources;
  }

  @Test
  void bothCompilersWriteTheSameClassesAndOnlyNewSortsOfValueRaiseTheFormat() throws IOException {
    Sources sources =
        declarations()
            .andFile(
                "q/package-info.java",
                "/** Inputs. */ @dev.kindsmith.annotation.K8sPulumi(p.App.class) package q;");
    Map<String, String> generated =
        Javac.INSTANCE.compile(sources, "-Xlint:-processing").assertClean().generated();
    Compiled eclipse = Ecj.INSTANCE.compile(sources);

    assertThat(eclipse.errors()).isEmpty();
    assertThat(eclipse.generated().keySet()).isEqualTo(generated.keySet());
    generated.forEach(
        (path, text) -> assertThat(eclipse.generated().get(path)).as(path).isEqualTo(text));
    Map.of("App", 1, "AppSpec", 3, "AppSource", 3, "AppSourceGit", 1, "FormsTuning", 1)
        .forEach(
            (name, format) ->
                assertThat(generated.get("p/" + name + ".java")).contains("format = " + format));
  }

  @OnEachCompiler
  void aLaterCompilationUsesPartsAndParentsFromClassFiles(
      TestCompiler compiler, @TempDir Path earlier) throws IOException {
    String heir =
        KIND
            + "@K8sCrd @K8sPatch interface HeirDef extends Plain { Optional<AppDef.Source> source(); List<FormsSlot> slots(); FormsDef.Tier tier(); }";
    Sources library =
        declarations()
            .and(
                "p.Plain",
                """
        import org.jspecify.annotations.Nullable;
        interface Plain {
          @Nullable String note();
          @Nullable byte[] key();
          @Size(max = 2) Map<String, @Size(max = 2) List<@Size(max = 3) @Rule("self != 'a'") @Rule("self != 'b'") String>> names();
          Optional<Set<@jakarta.validation.constraints.DecimalMin(value = "1", inclusive = false) Integer>> counts();
        }""");
    Compiled whole = compiler.compile(library.and("p.HeirDef", heir));
    assertThat(whole.errors()).isEmpty();
    whole.writeClasses(earlier);
    for (String name : whole.classes().keySet()) {
      if (name.startsWith("p.Heir")) {
        Files.delete(earlier.resolve(name.replace('.', '/') + ".class"));
      }
    }
    whole
        .generated()
        .forEach(
            (path, text) -> {
              if (path.startsWith("META-INF/kindsmith/enums")) {
                Folders.write(earlier.resolve(path), text);
              }
            });

    Compiled later =
        compiler.compile(Sources.of("p.HeirDef", heir), List.of(), List.of(earlier), List.of());

    assertThat(later.errors()).isEmpty();
    assertThat(later.generated().get("p/Heir.java"))
        .contains(
            "@Nullable String note()",
            "min=1 exclusiveMin",
            "enum=very-basic",
            "implements K8sObject");
    later
        .generated()
        .forEach((path, text) -> assertThat(text).as(path).isEqualTo(whole.generated().get(path)));
  }

  @OnEachCompiler
  void partsAreNamedAfterTheirOwnerAndOnlyThoseThatFieldsUseGetClasses(TestCompiler compiler) {
    Compiled compiled =
        compiler.compile(
            Sources.of(
                    "p.OneDef",
                    "@K8sOutput interface OneDef { Spec spec(); record Spec(Later later, Optional<Two> two) {} record Helper(float f) {} @K8sOutput interface Later {} }")
                .and(
                    "p.TwoDef",
                    "@K8sPatch interface TwoDef { List<SpecDef> specs(); interface SpecDef { Optional<SpecDef> next(); } }")
                .and(
                    "p.ShapeDef",
                    "@K8sOutput sealed interface ShapeDef permits Square, Circle, Named { }")
                .and("p.Square", "record Square(int side) implements ShapeDef {}")
                .and("p.Circle", "record Circle(int radius) implements ShapeDef {}")
                .and("p.Named", "enum Named implements ShapeDef { DOT }"));

    assertThat(
            compiled.assertClean().generated().keySet().stream()
                .filter(path -> !path.endsWith("Args.java")))
        .containsExactlyInAnyOrder(
            "p/One.java",
            "p/OneSpec.java",
            "p/LaterOutput.java",
            "p/Two.java",
            "p/TwoPatch.java",
            "p/TwoSpec.java",
            "p/TwoSpecPatch.java",
            "p/Shape.java",
            "p/ShapeSquare.java",
            "p/ShapeCircle.java");
    assertThat(compiled.generated().get("p/Shape.java"))
        .containsSubsequence("R match(", " square,", " circle,", " named)");
  }

  @OnEachCompiler
  void aRecordsClassesImplementItsPlainInterfaces(TestCompiler compiler)
      throws ReflectiveOperationException {
    Compiled compiled =
        compiler.compile(
            Sources.of(
                "p.Run",
                """
        public class Run {
          private Run() {}
          interface Sized {
            int size(); Set<UUID> ids(); @org.jspecify.annotations.Nullable String note();
            default String twice() { return 2 * size() + " " + ids() + note(); }
          }
          @K8sOutput record BoxDef(@org.jspecify.annotations.Nullable String note, @Default("2") int size, Set<UUID> ids) implements Sized {}
          public static Object run() { return new BoxArgs("n", null, null).twice(); }
        }"""));

    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.run("p.Run")).isEqualTo("4 []n");
  }

  @Test
  void theBaselineAllowsMoreMembersAndKeysButNotFewer(@TempDir Path folder) {
    String before =
        "@ExactlyOneOf({\"a\", \"b\"}) interface U { Optional<A> a(); Optional<B> b(); } record A() {} record B() {} enum K { X, Y }";
    String sealed =
        "sealed interface U { record A() implements U {} record B() implements U {} record C() implements U {} } enum K { X, Y, Z }";
    String box = KIND + "@K8sCrd(%s) interface BoxDef { U u(); Map<K, String> m(); %s }";
    String crd = "META-INF/kindsmith/crds/boxes.a.example.com.yaml";
    String checked = "baseline = \"released.yaml\"";
    String root = "-Akindsmith.importRoot=" + folder;

    Folders.write(
        folder.resolve("released.yaml"),
        Javac.INSTANCE
            .compile(Sources.of("p.BoxDef", box.formatted("", before)))
            .assertClean()
            .generated()
            .get(crd));
    Compiled wider =
        Javac.INSTANCE
            .compile(Sources.of("p.BoxDef", box.formatted(checked, sealed)), root)
            .assertClean();
    Folders.write(folder.resolve("released.yaml"), wider.generated().get(crd));
    String narrower = sealed.replace("record C() implements U {}", "").replace(", Z", "");

    assertThat(
            Javac.INSTANCE
                .compile(Sources.of("p.BoxDef", box.formatted(checked, narrower)), root)
                .errors()
                .toString())
        .contains("baseline, u.c in v1", "baseline, m in v1");
  }

  @Test
  void theStubThatKaptWritesForPropertiesNeedsNoOption() {
    Sources sources =
        Sources.of("org.jetbrains.annotations.NotNull", "public @interface NotNull {}")
            .and("org.jetbrains.annotations.Nullable", "public @interface Nullable {}")
            .and(
                "p.QueueDef",
                """
          import org.jetbrains.annotations.*;
          @K8sOutput interface QueueDef { @NotNull String getImage(); @NotNull List<String> getTags(); @Nullable Integer getSize(); boolean isPaused(); }""");

    Compiled compiled = Javac.INSTANCE.compile(sources);

    assertThat(compiled.errors()).isEmpty();
    assertThat(compiled.generated().get("p/Queue.java"))
        .contains(
            "image string required",
            "tags list > string",
            "size int orNull",
            "paused boolean required");
  }
}
