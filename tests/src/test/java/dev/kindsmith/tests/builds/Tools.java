package dev.kindsmith.tests.builds;

import static org.junit.jupiter.api.Assumptions.abort;

import dev.kindsmith.tests.support.Prerequisites;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the programs that build tests run. Without its program, a test is skipped. */
final class Tools {
  private Tools() {}

  /** The JDK that runs the tests. */
  static Path jdk() {
    return Path.of(System.getProperty("java.home"));
  }

  /** JDK 25 or later: the one in JDK25_HOME, or else the one that runs the tests. */
  static Optional<Path> findJdk25() {
    return Optional.ofNullable(System.getenv("JDK25_HOME"))
        .map(Path::of)
        .or(() -> Optional.of(jdk()).filter(unused -> Runtime.version().feature() >= 25));
  }

  static Path jdk25() {
    Prerequisites.note();
    return findJdk25().orElseGet(() -> abort("needs JDK25_HOME"));
  }

  /** "default" or "25", as a parameterized test names its JDK. */
  static Path jdk(String name) {
    return name.equals("25") ? jdk25() : jdk();
  }

  static Path maven() {
    return inHomeOrOnPath(System.getProperty("maven.home"), "mvn");
  }

  static Path gradle() {
    Prerequisites.note();
    return inHomeOrOnPath(System.getenv("GRADLE_HOME"), "gradle");
  }

  static Path jdtls() {
    Prerequisites.note();
    return inHomeOrOnPath(System.getenv("JDTLS_HOME"), "jdtls");
  }

  static Path onPath(String program) {
    return inHomeOrOnPath(null, program);
  }

  private static Path inHomeOrOnPath(String home, String program) {
    return Stream.concat(
            Stream.ofNullable(home).map(folder -> Path.of(folder, "bin", program)),
            Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .map(folder -> Path.of(folder, program)))
        .filter(Files::isExecutable)
        .findFirst()
        .orElseGet(() -> abort("needs " + program));
  }
}
