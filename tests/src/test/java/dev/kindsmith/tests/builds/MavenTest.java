package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MavenTest {
  private static final String CLASSES = "target/classes";
  private static final String[] OUTPUTS = {CLASSES, "target/generated-sources"};

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"default", "25"})
  void theReadmeSnippetBuildsAProgram(String jdkName) throws Exception {
    buildWidget(LocalRepository.withThisBuild(), Tools.jdk(jdkName));
  }

  /** On JDK 25 where there is one, since the enclosing build has shown that its own JDK works. */
  @Test
  void aCloneBuildsWithoutWarningsAndInstallsWhatTheSnippetNeeds() throws Exception {
    assumeTrue(Files.exists(SharedData.PROJECT.resolve(".git")), "needs a git checkout");
    Jars.of("processor"); // Only a build that packages has fetched the plugins.
    Path jdk = Tools.findJdk25().orElse(Tools.jdk());
    LocalRepository repository = new LocalRepository(folder.resolve("home"));
    new Command(folder, Tools.onPath("git"), "clone", SharedData.PROJECT.toUri(), "clone")
        .succeed();

    String log =
        repository
            .maven(
                jdk,
                folder.resolve("clone"),
                "install",
                "-Dmaven.test.skip",
                "-pl",
                "processor,runtime",
                "-am")
            .succeed();

    assertThat(log.lines()).noneMatch(line -> line.matches("\\[WARNING] .*\\.java.*"));
    assertThat(repository.file("processor", "pom"))
        .content()
        .doesNotContain("<dependency>", "<parent>");
    buildWidget(repository, jdk);
  }

  @Test
  void aSecondModuleUsesTheFirstOnesTypes() throws Exception {
    UserProject top =
        new UserProject(folder)
            .pom(
                "top",
                "<packaging>pom</packaging><modules><module>api</module><module>app</module></modules>"
                    + Snippets.maven());
    String parent =
        "<parent><groupId>example</groupId><artifactId>top</artifactId><version>1</version></parent>";
    new UserProject(folder.resolve("api"))
        .pom("api", parent)
        .add(
            Sources.of(
                    "api.PortDef",
                    "@K8sPatch public interface PortDef { /** To listen on. */ int number(); }")
                .and("api.HostDef", "@K8sPatch interface HostDef { String name(); }"));
    new UserProject(folder.resolve("app"))
        .pom(
            "app",
            parent
                + "<dependencies><dependency><groupId>example</groupId><artifactId>api</artifactId>"
                + "<version>1</version></dependency></dependencies>")
        .add(
            Sources.of(
                    "app.SiteDef",
                    """
                    @K8sResource(group = "example.com", version = "v1") @K8sPatch @K8sCrd
                    interface SiteDef { api.PortDef port(); @ListKeys("name") List<api.Host> hosts(); }""")
                .and(
                    "app.Main",
                    UserProject.main(
                        "K8sJson.writeString(new SiteArgs(null, new api.PortArgs(80), List.of(new api.HostArgs(\"a\"))))")));

    LocalRepository.withThisBuild().maven(Tools.jdk(), folder, "package").succeed();

    assertThat(top.run(Tools.jdk(), "api/target/api-1.jar", "app/target/app-1.jar"))
        .endsWith("\"port\":{\"number\":80},\"hosts\":[{\"name\":\"a\"}]}");
    assertThat(folder.resolve("app/target/classes/META-INF/kindsmith/crds/sites.example.com.yaml"))
        .content()
        .contains("To listen on.");
  }

  @Test
  void aBuildAfterEditsEqualsACleanOne() throws Exception {
    String strict =
        Snippets.maven()
            .replace(
                "<release>",
                "<compilerArgs><arg>-Xlint:all</arg><arg>-Werror</arg></compilerArgs><release>");
    UserProject edited =
        Gadgets.addTo(new UserProject(folder.resolve("edited"))).addWidget().pom("app", strict);
    compile(edited);

    edited.edit(Gadgets.source("PartDef"), "int weight();", "long weight(); String colour();");
    edited.edit(Gadgets.source("WidgetDef"), "@K8sOutput", "@K8sOutput(name = \"Gizmo\")");
    edited.edit(Gadgets.source("Main"), "WidgetArgs", "GizmoArgs");
    compile(edited);

    UserProject clean = new UserProject(folder.resolve("clean")).pom("app", strict);
    edited.copySourcesTo(clean);
    compile(clean);
    assertThat(edited.fingerprint(OUTPUTS)).containsExactlyElementsOf(clean.fingerprint(OUTPUTS));
    assertThat(edited.folder().resolve(CLASSES).resolve(Gadgets.CRD)).content().contains("colour");
  }

  @Test
  void aClassWhoseImportedFileHasChangedRefusesToLoad() throws Exception {
    UserProject project =
        Gadgets.addTo(new UserProject(folder))
            .pom("app", Snippets.maven())
            .add(
                Sources.of(
                    "app.Main",
                    "class Main { public static void main(String[] args) { try { System.out.print(app.crds.tools.v1.BoltSpec.builder().build()); } catch (LinkageError e) { System.out.print(e); } } }"));
    compile(project);
    assertThat(compile(project)).contains("Nothing to compile");
    assertThat(project.run(Tools.jdk(), CLASSES)).isEqualTo("BoltSpec{}");

    project.edit(Gadgets.IMPORTED_FILE, "length:", "thread:");
    compile(project);

    assertThat(project.run(Tools.jdk(), CLASSES))
        .contains(Gadgets.IMPORTED_FILE.replace("src/main/resources/", "") + " has changed");
  }

  private void buildWidget(LocalRepository repository, Path jdk) throws Exception {
    UserProject project =
        new UserProject(folder.resolve("widget")).addWidget().pom("app", Snippets.maven());

    repository.maven(jdk, project.folder(), "compile").succeed();

    assertThat(project.run(jdk, CLASSES)).isEqualTo(UserProject.WIDGET_JSON);
  }

  private static String compile(UserProject project) throws Exception {
    return LocalRepository.withThisBuild()
        .maven(Tools.jdk(), project.folder(), "compile")
        .succeed();
  }
}
