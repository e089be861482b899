package dev.kindsmith.tests.release;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleDescriptor;
import java.net.URISyntaxException;
import java.nio.ByteBuffer;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A jar, or a folder of classes, that is on the class path. */
record Artifact(List<String> classNames, Optional<ModuleDescriptor> module) {
  static Path locationOf(Class<?> member) {
    try {
      return Path.of(member.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  static Artifact of(Class<?> member) {
    Path location = locationOf(member);
    try (FileSystem jar =
        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
      Path root = jar == null ? location : jar.getPath("/");
      Path descriptor = root.resolve("module-info.class");
      return new Artifact(
          Project.files(root, ".class").stream()
              .map(file -> root.relativize(file).toString().replaceAll("[/\\\\]", "."))
              .map(name -> name.substring(0, name.lastIndexOf('.')))
              .filter(name -> !name.endsWith("-info"))
              .toList(),
          Files.exists(descriptor)
              ? Optional.of(ModuleDescriptor.read(ByteBuffer.wrap(Files.readAllBytes(descriptor))))
              : Optional.empty());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The classes in the packages that pass a test. */
  Stream<Class<?>> classes(Predicate<String> packages) {
    return classNames.stream()
        .filter(name -> packages.test(name.substring(0, name.lastIndexOf('.'))))
        .map(Artifact::load);
  }

  /** The classes that a user's code can name. */
  Stream<Class<?>> api() {
    return classes(this::exports).filter(Signatures::isVisible);
  }

  private boolean exports(String packageName) {
    return module
        .map(
            m ->
                m.exports().stream()
                    .anyMatch(e -> !e.isQualified() && e.source().equals(packageName)))
        .orElse(!Signatures.isInternal(packageName));
  }

  private static Class<?> load(String name) {
    try {
      return Class.forName(name, false, Artifact.class.getClassLoader());
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }
}
