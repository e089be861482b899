package dev.kindsmith.tests.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Compiled;
import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.LaterProcessor;
import dev.kindsmith.tests.support.OnEachCompiler;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestCompiler;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Eclipse's compiler must generate what javac does, byte for byte. */
class CompilerParityTest {
  private static final String CRD = "META-INF/kindsmith/crds/zoos.example.com.yaml";
  private static final String RESOURCE = "@K8sResource(group = \"example.com\", version = \"v1\") ";

  @Test
  void theExampleGeneratesTheSameSource() throws IOException {
    Map<String, String> files = new TreeMap<>();
    // In another package, because the example itself is on the class path.
    Folders.read(SharedData.PROJECT.resolve("example/src/main/java"))
        .forEach(
            (path, bytes) ->
                files.put(
                    path.replace("example/", "copy/"),
                    new String(bytes, StandardCharsets.UTF_8)
                        .replace("kindsmith.example", "kindsmith.copy")));

    assertThat(onBoth(new Sources(files))).hasSizeGreaterThan(100);
  }

  @OnEachCompiler
  void membersOfAClassFileKeepTheirSourceOrder(TestCompiler libraryCompiler, @TempDir Path library)
      throws IOException {
    libraryCompiler
        .compile(
            Sources.of(
                "lib.Base",
                """
                public interface Base<T> {
                  long BIG = 1L << 40; double HALF = 0.5;
                  T yak(); T base(); static Runnable helper() { return () -> {}; } Diet diet();
                  enum Diet { PLANTS, MEAT, BOTH }
                }"""))
        .writeClasses(library);
    Sources sources =
        Sources.of(
            "p.ZooDef",
            RESOURCE
                + "@K8sCrd interface ZooDef extends lib.Base<String> {"
                + " String zebra(); String apple(); String mango(); }");

    Map<String, String> generated = onBoth(sources, library);

    assertThat(generated.get("p/ZooArgs.java"))
        .contains("metadata, yak, base, diet, zebra, apple, mango);");
    assertThat(generated.get(CRD)).containsSubsequence("PLANTS", "MEAT", "BOTH");
  }

  @Test
  void namesThatAreGeneratedLaterResolveAlike() {
    Sources sources =
        Sources.of("p.Mixin", "interface Mixin<T> { Optional<T> parent(); List<List<T>> rows(); }")
            .and(
                "p.Order",
                """
                import q.Line;
                @K8sOutput interface Order extends Mixin<OrderOutput> {
                  Optional<Later> when(); @Wire(Later.WIRE) Map<String, List<Line>> lines();
                }""")
            .and("q.LineDef", "@K8sOutput interface LineDef { Optional<p.OrderOutput> order(); }")
            .and("p.ZooDef", RESOURCE + "@K8sCrd(versions = q.Zoo.class) interface ZooDef {}")
            .and("q.ZooDef", RESOURCE.replace("v1", "v2") + "interface ZooDef {}");

    Map<String, String> generated = onBoth(sources);

    assertThat(generated.get("p/OrderOutput.java"))
        .contains(
            "Optional<OrderOutput> parent()",
            "List<List<OrderOutput>> rows()",
            "Optional<OpenEnum<Later>> when()",
            "Map<String, List<Line>> lines()",
            "{@return {@code w}, ");
    assertThat(generated.get(CRD)).contains("name: v1", "name: v2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n"})
  void commentsReadAlike(String lineEnd) {
    String body =
        """
        /** Opens here,
         *  and goes on.
         *
         *\tCaf\\u00e9, not C:\\\\u0041. **/
        @K8sOutput interface NoteDef {
          /**
             No stars, 2 * 3.

             <pre>
             a:
               b: 1
             </pre>
           */
          int bare();
          /**
           * <pre>{@code
           * a:
           *   b: 2
           * }</pre>
           */
          int starred();
          /***/ int empty();
          /**Tight.*/ int tight();
        }""";

    assertThat(onBoth(Sources.of("p.NoteDef", body.replace("\n", lineEnd))).get("p/Note.java"))
        .contains(
            "\"Opens here, and goes on.\\n\"", "Caf\\u00e9, not C:", "\"  b: 2\\n\"", "\"Tight.\"");
  }

  @OnEachCompiler
  void inheritedCommentsSurviveWhenOnlyTheHeirIsRecompiled(
      TestCompiler compiler, @TempDir Path earlier) throws IOException {
    String heir = "@K8sOutput interface HeirDef extends Plain, ParentDef {}";
    Compiled whole =
        compiler.compile(
            Sources.of("p.HeirDef", heir)
                .and(
                    "p.Plain",
                    """
                    interface Plain {
                      /**
                       * First.
                       *
                       * <p>Second.
                       * @deprecated Go without.
                       */
                      @Deprecated int b();
                      int bare();
                      /** Last. */ int a();
                    }""")
                .and(
                    "p.ParentDef",
                    "@K8sOutput interface ParentDef { /** Kept.\n@deprecated Why. */ @Deprecated int c(); }"));
    whole.writeClasses(earlier);
    whole.generated().forEach((path, text) -> Folders.write(earlier.resolve(path), text));
    for (String path : Folders.read(earlier).keySet()) {
      if (path.startsWith("p/Heir") || path.endsWith(".java")) {
        Files.delete(earlier.resolve(path));
      }
    }

    Compiled part =
        compiler.compile(Sources.of("p.HeirDef", heir), List.of(), List.of(earlier), List.of());

    assertThat(part.generated().get("p/Heir.java"))
        .contains("Second.", "Go without.", "Last.", "Kept.", "Why.")
        .isEqualTo(whole.generated().get("p/Heir.java"));
  }

  private static Map<String, String> onBoth(Sources sources, Path... classPath) {
    List<Map<String, String>> results = new ArrayList<>();
    for (TestCompiler compiler : TestCompiler.all()) {
      Compiled result =
          compiler.compile(sources, List.of(), List.of(classPath), List.of(new LaterProcessor()));
      assertThat(result.errors()).as("errors from %s", compiler).isEmpty();
      results.add(result.generated());
    }
    assertThat(results.get(1).keySet()).isEqualTo(results.get(0).keySet());
    results
        .get(0)
        .forEach(
            (path, text) ->
                assertThat(results.get(1).get(path).lines())
                    .as(path)
                    .containsExactlyElementsOf(text.lines().toList()));
    return results.get(0);
  }
}
