package dev.kindsmith.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.SharedData;
import dev.kindsmith.tests.support.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** CEL in real compilers and JVMs: what is loaded, and what a user's paths gain. */
class RuleBuildsTest {
  static final Sources TANK =
      Sources.of(
              "app.TankDef",
              """
              @K8sResource(group = "example.com", version = "v1") @K8sCrd
              @Rule(value = "self.level.litres < 9 && isIP('::1')", message = "overflows")
              interface TankDef { LevelDef level(); }""")
          .and("app.LevelDef", "@K8sOutput interface LevelDef { int litres(); }");

  /** Not on this module's class path, where it would run the rules of every other test. */
  private static final Path CEL =
      SharedData.PROJECT.resolve("cel/target/kindsmith-cel-" + Jars.VERSION + ".jar");

  @TempDir Path folder;

  @Test
  void theJarRunsRulesOnEitherPathAndHoldsOnlyItsOwnPackages() throws Exception {
    Path jdk = Tools.jdk("25");
    String check = "Validation.check(new TankArgs(null, new LevelArgs(9)))";
    Sources sources =
        TANK.and("app.Main", UserProject.main(check))
            .andFile("module-info.java", "module app { requires dev.kindsmith; }");
    assertThat(javac(jdk, sources, "-Xlint:all", "-Werror", "-p", Command.path(Jars.runtime())))
        .isEmpty();
    String path = Command.path(Jars.runtime(), CEL, folder.resolve("classes"));

    assertThat(Command.ofJdk(jdk, "java", folder, "-p", path, "-m", "app/app.Main").succeed())
        .isEqualTo("overflows");
    assertThat(Command.ofJdk(jdk, "java", folder, "-cp", path, "app.Main").succeed())
        .isEqualTo("overflows");
    try (JarFile jar = new JarFile(CEL.toFile())) {
      assertThat(jar.stream().map(JarEntry::getName).filter(name -> name.endsWith(".class")))
          .allMatch(
              name -> name.startsWith("dev/kindsmith/cel/") || name.equals("module-info.class"));
    }
    assertThat(SharedData.PROJECT.resolve("cel/dependency-reduced-pom.xml"))
        .content()
        .doesNotContain("<groupId>dev.cel</groupId>");
  }

  @Test
  void onlyACompilationWithARuleLoadsCel() throws Exception {
    String classPath = Command.path(Jars.runtime());
    Sources withoutRule =
        TANK.and(
            "app.TankDef",
            "@K8sResource(group = \"example.com\", version = \"v1\") @K8sCrd interface TankDef { LevelDef level(); }");

    assertThat(javac(Tools.jdk(), withoutRule, "-J-verbose:class", "-cp", classPath))
        .contains("processor.CrdStep")
        .doesNotContain("processor.shaded.rules");
    assertThat(javac(Tools.jdk(), TANK, "-J-verbose:class", "-cp", classPath))
        .contains("processor.shaded.rules");
  }

  private String javac(Path jdk, Sources sources, String... options) throws Exception {
    new UserProject(folder).add(sources);
    List<String> files = sources.byPath().keySet().stream().map("src/main/java/"::concat).toList();
    Path classes = folder.resolve("classes");
    Folders.delete(Files.createDirectories(classes));
    return Command.ofJdk(
            jdk,
            "javac",
            folder,
            List.of(options),
            "--processor-path",
            Jars.of("processor"),
            "-d",
            classes,
            files)
        .succeed();
  }
}
