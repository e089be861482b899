package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Javac;
import dev.kindsmith.tests.support.LaterProcessor;
import dev.kindsmith.tests.support.Sources;
import dev.kindsmith.tests.support.TestClassPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The published jars in compilers that run on their own, as a build tool would start them. */
class CommandLineTest {
  private static final List<String> STRICT = List.of("-Xlint:all", "-Werror");
  private static final Sources THING =
      Sources.of("app.ThingDef", "@K8sOutput interface ThingDef {}");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"default, --processor-path", "25, --processor-module-path"})
  void aNamedModuleNeedsOnlyTheRuntime(String jdkName, String processorOption) throws Exception {
    Path jdk = Tools.jdk(jdkName);
    Sources sources =
        Sources.none()
            .andFile(
                "module-info.java",
                "module app { requires dev.kindsmith; exports app.api; exports app.crds; }")
            .andFile(
                "app/crds/package-info.java",
                "@dev.kindsmith.annotation.K8sImport(\""
                    + Gadgets.IMPORTED_FILE
                    + "\") package app.crds;")
            .and(
                "app.api.TagDef",
                """
                @K8sResource(group = "example.com", version = "v1") @K8sPatch @K8sCrd
                interface TagDef { @Pattern("^[a-z]+$") String text(); }""")
            .and(
                "app.NoteDef",
                "@K8sPatch public interface NoteDef { Mood mood(); enum Mood { CALM } }")
            .and(
                "app.Main",
                UserProject.main(
                    """
                    Manifests.toYaml(new NoteArgs(NoteDef.Mood.CALM).toPatch())
                        + Validation.check(new app.api.TagArgs(null, "UPPER")).violations()"""));
    String modules = Command.path(Jars.runtime());
    Gadgets.addTo(new UserProject(folder.resolve("schemas")));

    javac(
            jdk,
            sources,
            STRICT,
            "-p",
            modules,
            "-cp",
            TestClassPath.jar("jsr305-.*"),
            "-Akindsmith.importRoot=schemas",
            processorOption,
            Jars.of("processor"))
        .succeed();

    assertThat(runModule(jdk, Jars.runtime())).contains("mood: CALM", "^[a-z]+$");
  }

  @Test
  void plainMappersWorkFromANamedModuleThatOpensNothing() throws Exception {
    List<Path> modules = new ArrayList<>(Jars.runtime());
    modules.add(TestClassPath.jar("jackson-core-3.*"));
    modules.add(TestClassPath.jar("jackson-databind-3.*"));
    Sources sources =
        Sources.none()
            .andFile(
                "module-info.java",
                """
                module app {
                  requires dev.kindsmith;
                  requires com.fasterxml.jackson.databind;
                  requires tools.jackson.databind;

                }""")
            .and(
                "app.NoteDef",
                "@K8sOutput interface NoteDef { Mood mood(); JsonValue any(); enum Mood { CALM } }")
            .and(
                "app.Main",
                """
                class Main {
                  public static void main(String[] args) throws Exception {
                    String json = "{\\"mood\\":\\"CALM\\",\\"any\\":[1]}";
                    var two = new com.fasterxml.jackson.databind.ObjectMapper();
                    var three = new tools.jackson.databind.ObjectMapper();
                    Note a = two.readValue(json, Note.class);
                    Note b = three.readValue(json, Note.class);
                    System.out.println(two.writeValueAsString(List.of(a, a.mood(), a.any())));
                    System.out.println(three.writeValueAsString(List.of(b, b.mood(), b.any())));
                  }
                }""");
    javac(Tools.jdk(), sources, "-p", Command.path(modules), ours()).succeed();

    String expected = "[{\"mood\":\"CALM\",\"any\":[1]},\"CALM\",[1]]";
    assertThat(runModule(Tools.jdk(), modules).lines()).containsExactly(expected, expected);
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "25"})
  void lombokAndAnotherGeneratorMayComeBeforeOrAfter(String jdkName) throws Exception {
    Path jdk = Tools.jdk(jdkName);
    Sources sources =
        Sources.of("p.Mixin", "interface Mixin<T> { Optional<T> parent(); }")
            .and(
                "p.Order",
                "@K8sOutput public interface Order extends Mixin<OrderOutput> { Optional<Later> when(); }")
            .and("app.Box", "@lombok.Value class Box { p.OrderArgs order; }")
            .and(
                "app.Main",
                UserProject.main("new Box(new p.OrderArgs(null, p.Later.SOON)).getOrder()"));
    Path lombok = TestClassPath.jar("lombok-.*");
    Path later = folder.resolve("later");
    Folders.write(
        later.resolve("META-INF/services/" + Processor.class.getName()),
        LaterProcessor.class.getName());
    Path testClasses =
        Path.of(LaterProcessor.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    UserProject project = new UserProject(folder);
    List<List<String>> results = new ArrayList<>();

    for (List<Path> order :
        List.of(
            List.of(lombok, later, Jars.of("processor")),
            List.of(later, Jars.of("processor"), lombok))) {
      javac(
              jdk,
              sources,
              STRICT,
              "-cp",
              Command.path(Jars.runtime(), lombok),
              "-processorpath",
              Command.path(order, testClasses))
          .succeed();
      assertThat(project.run(jdk, "out")).isEqualTo("OrderArgs{when=SOON}");
      results.add(project.fingerprint("out"));
      Folders.delete(folder.resolve("out"));
    }

    assertThat(results.get(1)).containsExactlyElementsOf(results.get(0));
  }

  @Test
  void withoutTheRuntimeOneErrorNamesTheDependency() throws Exception {
    String log =
        javac(Tools.jdk(), annotationsOnly(), "-cp", Jars.of("annotations"), ours()).fail();

    assertThat(log)
        .contains("[KindsmithRuntime]", "dev.kindsmith:kindsmith-runtime")
        .endsWith("\n1 error\n");
  }

  @Test
  void aModuleThatDoesNotReadTheRuntimeIsToldToRequireIt() throws Exception {
    Sources sources =
        annotationsOnly()
            .andFile("module-info.java", "module app { requires dev.kindsmith.annotation; }");

    String log =
        javac(
                Tools.jdk(),
                sources,
                "-p",
                Command.path(Jars.runtime()),
                "--add-modules=dev.kindsmith",
                ours())
            .fail();

    assertThat(log)
        .contains("[KindsmithRuntime]", "requires dev.kindsmith;")
        .endsWith("\n1 error\n");
  }

  @Test
  void anOlderRuntimeGivesOneErrorThatNamesTheDependency() throws Exception {
    Sources oldRuntime =
        Sources.none()
            .andFile(
                "K8sModel.java",
                "package dev.kindsmith.spi; public @interface K8sModel { int RUNTIME_LEVEL = 0; }");
    javac(Tools.jdk(), oldRuntime).succeed();
    Path old = Files.move(folder.resolve("out"), folder.resolve("old"));

    String log =
        javac(
                Tools.jdk(),
                annotationsOnly(),
                "-cp",
                Command.path(List.of(old, Jars.of("annotations"))),
                ours())
            .fail();

    assertThat(log)
        .contains("older than the processor", "dev.kindsmith:kindsmith-runtime")
        .endsWith("\n1 error\n");
  }

  @Test
  void onJdk25AProcessorOnTheClassPathRunsOnlyWhenAsked() throws Exception {
    Sources sources = THING.and("app.User", "class User { ThingArgs thing; }");
    String classPath = Command.path(Jars.runtime(), Jars.of("processor"));

    assertThat(javac(Tools.jdk25(), sources, "-cp", classPath).fail())
        .contains("cannot find symbol");
    assertThat(javac(Tools.jdk25(), sources, "-cp", classPath, "-proc:full").succeed()).isEmpty();
  }

  @Test
  void markdownCommentsOnJdk25GiveWhatJavadocGivesOnAnyJdk() throws Exception {
    String markdown =
        """
        /// Holds a `List<b>` of [String], as in [the guide](https://example.com/a) and items[0].
        ///
        /// - one
        /// - two
        ///
        /// ```
        /// @a:
        ///   b: 1
        /// ```
        ///
        /// @deprecated Use [#other].
        """;
    String javadoc =
        """
        /**
         * Holds a {@code List<b>} of {@link String}, as in <a href="https://example.com/a">the
         * guide</a> and items[0].
         *
         * <ul><li>one<li>two</ul>
         *
         * <pre>{@code
         * @a:
         *   b: 1
         * }</pre>
         *
         * @deprecated Use {@link #other}.
         */
        """;
    String template = "@K8sOutput interface NoteDef {\n%s@Deprecated int size(); }";
    String expected =
        Javac.INSTANCE
            .compile(Sources.of("app.NoteDef", template.formatted(javadoc)))
            .generated()
            .get("app/Note.java");

    for (String comment : List.of(markdown, javadoc)) {
      javac(
              Tools.jdk25(),
              Sources.of("app.NoteDef", template.formatted(comment)),
              STRICT,
              "-cp",
              Command.path(Jars.runtime()),
              ours())
          .succeed();
      assertThat(folder.resolve("out/app/Note.java")).hasContent(expected);
    }
  }

  @Test
  void ecjOnTheCommandLineKeepsTheOrderOfAnInterfaceInAJar() throws Exception {
    javac(
            Tools.jdk(),
            Sources.none()
                .andFile(
                    "Base.java", "package lib; public interface Base<T> { T yak(); T base(); }"))
        .succeed();
    Command.ofJdk(Tools.jdk(), "jar", folder, "cf", "base.jar", "-C", "out", ".").succeed();
    Sources sources =
        Sources.of(
                "app.ZooDef",
                "@K8sOutput interface ZooDef extends lib.Base<Long> { long zebra(); long apple(); }")
            .and("app.Main", UserProject.main("new ZooArgs(1, 2, 3, 4)"));
    String classPath = Command.path(Jars.runtime(), folder.resolve("base.jar"));

    Command.ofJdk(
            Tools.jdk(),
            "java",
            folder,
            "-jar",
            TestClassPath.jar("ecj-.*"),
            "-17",
            "-d",
            "out",
            "-s",
            "out",
            "-cp",
            classPath,
            ours(),
            write(sources))
        .succeed();

    assertThat(new UserProject(folder).run(Tools.jdk(), "out"))
        .isEqualTo("ZooArgs{yak=1, base=2, zebra=3, apple=4}");
  }

  private static Sources annotationsOnly() {
    String template = "package app; @dev.kindsmith.annotation.K8sOutput interface %s {}";
    return Sources.none()
        .andFile("app/OneDef.java", template.formatted("OneDef"))
        .andFile("app/TwoDef.java", template.formatted("TwoDef"));
  }

  private static List<Object> ours() {
    return List.of("-processorpath", Jars.of("processor"));
  }

  /** Compiles into the folder "out". */
  private Command javac(Path jdk, Sources sources, Object... options) {
    return Command.ofJdk(
        jdk,
        "javac",
        folder,
        Stream.concat(Stream.of(options), Stream.of("-d", "out", write(sources))).toArray());
  }

  private List<Path> write(Sources sources) {
    return sources.byPath().entrySet().stream()
        .map(
            source ->
                Folders.write(folder.resolve("src").resolve(source.getKey()), source.getValue()))
        .toList();
  }

  private String runModule(Path jdk, List<Path> modules) throws Exception {
    return Command.ofJdk(
            jdk,
            "java",
            folder,
            "-p",
            Command.path(modules, folder.resolve("out")),
            "-m",
            "app/app.Main")
        .succeed();
  }
}
