package dev.kindsmith.tests.builds;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.tests.support.TestClassPath;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The jars of this build, and what they depend on. */
final class Jars {
  static final String VERSION = System.getProperty("kindsmith.version");

  private Jars() {}

  /** A module's jar. {@code mvn test} makes none, and one left from earlier would be stale. */
  static Path of(String module) {
    String name = "kindsmith-" + module + "-" + VERSION + ".jar";
    Optional<Path> jar =
        TestClassPath.entries().stream().filter(entry -> entry.endsWith(name)).findFirst();
    assumeTrue(jar.isPresent(), "needs the jars: run mvn verify");
    return jar.orElseThrow();
  }

  /** What a user's one dependency brings. */
  static List<Path> runtime() {
    return List.of(
        of("runtime"),
        of("annotations"),
        of("common"),
        TestClassPath.jar("jackson-annotations-.*"),
        TestClassPath.jar("jackson-core-2.*"),
        TestClassPath.jar("jackson-databind-2.*"),
        TestClassPath.jar("jspecify-.*"));
  }
}
