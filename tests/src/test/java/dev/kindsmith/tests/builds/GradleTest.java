package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GradleTest {
  private static final String CLASSES = "build/classes/java/main";
  private static final String[] OUTPUTS = {CLASSES, "build/generated/sources/annotationProcessor"};

  /** Holds these tests' daemons apart from any other. */
  @TempDir static Path gradleHome;

  @TempDir Path folder;

  @AfterAll
  static void stopDaemons() throws Exception {
    Path logs = gradleHome.resolve("daemon");
    if (!Files.exists(logs)) {
      return;
    }
    List<ProcessHandle> daemons =
        Folders.read(logs).keySet().stream()
            .flatMap(name -> Pattern.compile("daemon-(\\d+)\\.out").matcher(name).results())
            .flatMap(id -> ProcessHandle.of(Long.parseLong(id.group(1))).stream())
            .toList();
    gradle(Tools.jdk(), gradleHome, "--stop");
    // They write to their home until they have gone.
    for (ProcessHandle daemon : daemons) {
      daemon.onExit().completeOnTimeout(daemon, 20, TimeUnit.SECONDS).get();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "25"})
  void theReadmeSnippetBuildsAProgram(String jdkName) throws Exception {
    Path jdk = Tools.jdk(jdkName);
    UserProject project = project("app", "").addWidget();

    gradle(jdk, project.folder(), "classes");

    assertThat(project.run(jdk, CLASSES)).isEqualTo(UserProject.WIDGET_JSON);
  }

  /** Gradle puts only jars with a module name on the module path. */
  @Test
  void aNamedModuleRuns() throws Exception {
    UserProject project =
        project("app", "application { mainModule = \"app\"; mainClass = \"app.Main\" }")
            .addWidget();
    project.write("src/main/java/module-info.java", "module app { requires dev.kindsmith; }");

    assertThat(gradle(Tools.jdk(), project.folder(), "run")).contains(UserProject.WIDGET_JSON);
  }

  @Test
  void eachIncrementalBuildEqualsACleanOne() throws Exception {
    String importInputs = Snippets.find("docs/importing.md", "kotlin", "inputs.dir");
    UserProject edited = Gadgets.addTo(project("edited", importInputs));
    UserProject clean = project("clean", importInputs);
    gradle(Tools.jdk(), edited.folder(), "classes");

    edited.edit(Gadgets.source("Unrelated"), "answer = 1", "answer = 2");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of 1 classes");

    edited.edit(Gadgets.source("v2/GadgetDef"), "parts();", "parts(); String colour();");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of");

    edited.edit(Gadgets.source("PartDef"), "int weight();", "long weight(); String shape();");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of");

    edited.edit(Gadgets.source("v1/GadgetDef"), "Its one part.", "Its only part.");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of");

    edited.edit(Gadgets.source("Shipped"), "g:1", "g:2");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of 1 classes");

    edited.edit(Gadgets.source("v1/GadgetDef"), "@K8sCrd(", "@K8sCrd(shortNames = \"gd\", ");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of");

    edited.edit(Gadgets.source("Owned"), "answers", "pays");
    assertThat(rebuild(edited, clean)).contains("Incremental compilation of");

    edited.edit(Gadgets.IMPORTED_FILE, "length:", "thread:");
    rebuild(edited, clean);

    assertThat(edited.folder().resolve(CLASSES).resolve(Gadgets.CRD))
        .content()
        .containsOnlyOnce("storage: true")
        .contains("name: v1", "name: v2", "colour:", "shape:", "thread:")
        .contains("Its only part.", "All its parts.", "Who pays for it.", "In grams.");
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "25"})
  void recordsUnionsAndWhatClassFilesHideSurviveIncrementalBuilds(String jdkName) throws Exception {
    Path jdk = Tools.jdk(jdkName);
    UserProject edited =
        project("edited", "")
            .add(
                Sources.of(
                        "app.SiteDef",
                        """
          @K8sResource(group = "example.com", version = "v1") @K8sPatch @K8sCrd
          interface SiteDef extends Noted { Spec spec(); record Spec(Map<Tier, UUID> ids, SourceDef source) {} }""")
                    .and(
                        "app.Noted",
                        "interface Noted { @org.jspecify.annotations.Nullable String note(); List<@Size(max = 3) String> tags(); }")
                    .and(
                        "app.Tier",
                        "enum Tier { GOLD; @com.fasterxml.jackson.annotation.JsonValue String text() { return name().toLowerCase(); } }")
                    .and("app.SourceDef", "@K8sPatch sealed interface SourceDef permits Git {}")
                    .and(
                        "app.Git",
                        "/**\n * A repository.\n * @param url where it is\n */ record Git(java.net.URI url) implements SourceDef {}"));
    gradle(jdk, edited.folder(), "classes");

    edited.edit(Gadgets.source("Git"), "URI url", "URI url, int depth");
    assertThat(gradle(jdk, edited.folder(), "classes", "--info"))
        .contains("Incremental compilation of");
    edited.edit(
        Gadgets.source("SiteDef"),
        "Spec spec();",
        "Spec spec(); Optional<Extra> extra(); record Extra(int size) {}");
    assertThat(gradle(jdk, edited.folder(), "classes", "--info"))
        .contains("Incremental compilation of");

    UserProject clean = project("clean", "");
    edited.copySourcesTo(clean);
    gradle(jdk, clean.folder(), "classes");
    assertThat(edited.fingerprint(OUTPUTS)).containsExactlyElementsOf(clean.fingerprint(OUTPUTS));
    assertThat(
            edited
                .folder()
                .resolve(CLASSES)
                .resolve("META-INF/kindsmith/crds/sites.example.com.yaml"))
        .content()
        .contains("depth:", "extra:", "where it is", "maxLength: 3", "gold");
  }

  @Test
  void anIncrementalBuildChecksARuleAgainstAnEditedType() throws Exception {
    UserProject project = project("rules", "").add(RuleBuildsTest.TANK);
    gradle(Tools.jdk(), project.folder(), "classes");

    project.edit("src/main/java/app/LevelDef.java", "litres", "liters");

    assertThat(command(Tools.jdk(), project.folder(), "classes", "--info").fail())
        .contains("TankDef.java:2: error: [KindsmithRule]", "did you mean 'liters'?")
        .doesNotContain("Full recompilation is required");
  }

  /** The log of an incremental build, whose result must be that of a build from nothing. */
  private static String rebuild(UserProject edited, UserProject clean) throws Exception {
    String log = gradle(Tools.jdk(), edited.folder(), "classes", "--info");
    edited.copySourcesTo(clean);
    gradle(Tools.jdk(), clean.folder(), "clean", "classes");
    assertThat(edited.fingerprint(OUTPUTS)).containsExactlyElementsOf(clean.fingerprint(OUTPUTS));
    return log;
  }

  private UserProject project(String name, String more) throws IOException {
    UserProject project = new UserProject(folder.resolve(name));
    project.write("settings.gradle.kts", "");
    project.write(
        "gradle.properties", "org.gradle.jvmargs=-Xmx1g " + String.join(" ", Command.QUICK_JVM));
    project.write(
        "build.gradle.kts",
        """
        plugins { application }
        repositories {
          maven("%s") { content { includeGroup("dev.kindsmith") } }
          maven("%s") { content { excludeGroup("dev.kindsmith") } }
        }
        %s
        %s"""
            .formatted(
                LocalRepository.withThisBuild().folder().toUri(),
                LocalRepository.USERS.toUri(),
                Snippets.gradle(),
                more));
    return project;
  }

  private static String gradle(Path jdk, Path project, String... arguments) throws Exception {
    return command(jdk, project, arguments).succeed();
  }

  private static Command command(Path jdk, Path project, String... arguments) {
    return new Command(project, Tools.gradle(), "--offline", "--console=plain", List.of(arguments))
        .with("JAVA_HOME", jdk)
        .with("GRADLE_USER_HOME", gradleHome)
        .with("GRADLE_OPTS", String.join(" ", Command.QUICK_JVM));
  }
}
