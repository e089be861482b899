package dev.kindsmith.tests.support;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The class path that the tests run on. */
public final class TestClassPath {
  private TestClassPath() {}

  public static List<Path> entries() {
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .map(Path::of)
        .filter(Files::exists)
        .toList();
  }

  /** The jar whose name matches the pattern. */
  public static Path jar(String pattern) {
    return entries().stream()
        .filter(entry -> entry.getFileName().toString().matches(pattern + "\\.jar"))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no jar on the class path matches " + pattern));
  }
}
