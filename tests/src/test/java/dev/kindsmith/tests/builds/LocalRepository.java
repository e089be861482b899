package dev.kindsmith.tests.builds;

import dev.kindsmith.tests.support.Folders;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * A temporary Maven repository. Builds that use it fetch from the user's own local repository by
 * file URL and from nowhere else, so they need no network and leave that one as it was.
 */
final class LocalRepository {
  /** The repository that the enclosing build filled. Surefire names it. */
  static final Path USERS = Path.of(System.getProperty("localRepository"));

  private static LocalRepository installed;

  private final Path folder;
  private final Path settings;

  /** An empty one. */
  LocalRepository(Path home) {
    folder = home.resolve("repository");
    settings =
        Folders.write(
            home.resolve("settings.xml"),
            """
            <settings>
              <localRepository>%s</localRepository>
              <mirrors>
                <mirror><id>users</id><mirrorOf>*</mirrorOf><url>%s</url></mirror>
              </mirrors>
            </settings>"""
                .formatted(folder, USERS.toUri()));
  }

  /** One that holds this build's jars, which therefore hide any that the user installed. */
  static synchronized LocalRepository withThisBuild() throws IOException {
    if (installed == null) {
      Jars.of("processor");
      Path home = Files.createTempDirectory("kindsmith-repository");
      Runtime.getRuntime().addShutdownHook(new Thread(() -> discard(home)));
      LocalRepository repository = new LocalRepository(home);
      repository.install("parent", "pom", SharedData.PROJECT.resolve("pom.xml"));
      Map.of(
              "annotations", "pom.xml",
              "common", "dependency-reduced-pom.xml",
              "processor", "target/published-pom.xml",
              "runtime", "pom.xml")
          .forEach(
              (module, pom) -> {
                repository.install(module, "pom", SharedData.PROJECT.resolve(module).resolve(pom));
                repository.install(module, "jar", Jars.of(module));
              });
      installed = repository;
    }
    return installed;
  }

  Path folder() {
    return folder;
  }

  Path settings() {
    return settings;
  }

  Path file(String module, String extension) {
    return folder.resolve(
        "dev/kindsmith/kindsmith-%1$s/%2$s/kindsmith-%1$s-%2$s.%3$s"
            .formatted(module, Jars.VERSION, extension));
  }

  Command maven(Path jdk, Path project, String... arguments) {
    return new Command(
            project, Tools.maven(), "-B", "-s", settings, "-gs", settings, List.of(arguments))
        .with("JAVA_HOME", jdk)
        .with("MAVEN_SKIP_RC", true)
        .with("MAVEN_OPTS", String.join(" ", Command.QUICK_JVM));
  }

  private void install(String module, String extension, Path source) {
    try {
      Files.createDirectories(file(module, extension).getParent());
      Files.copy(source, file(module, extension));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void discard(Path home) {
    try {
      Folders.delete(home);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
