package dev.kindsmith.internal.manifest;

import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Finds the files to read under a path. */
public final class ManifestFolder {
  private static final List<String> EXTENSIONS = List.of(".yaml", ".yml", ".json");

  private ManifestFolder() {}

  /** The file itself, or a folder's files in the order of their paths. */
  public static List<ManifestSource> sources(Path path, boolean isRecursive) throws IOException {
    // Fails at once for a path that does not exist.
    boolean isFolder = Files.readAttributes(path, BasicFileAttributes.class).isDirectory();
    List<Path> files = !isFolder ? List.of(path) : isRecursive ? below(path) : directlyIn(path);
    if (files.isEmpty() && !isRecursive && !below(path).isEmpty()) {
      throw new IllegalArgumentException(
          path + " has manifests only in its subfolders. Read it with recursive().");
    }
    ProjectLayout layout = new ProjectLayout(isFolder ? path : path.toAbsolutePath().getParent());
    Path root = isFolder && isRecursive ? path.toRealPath() : null;
    List<ManifestSource> sources = new ArrayList<>();
    for (Path file : files) {
      if (root != null
          && Files.isSymbolicLink(file)
          && !(Files.isRegularFile(file) && file.toRealPath().startsWith(root))) {
        sources.add(ManifestSource.of(file, "a link to no file in the folder", false));
      } else {
        sources.add(ManifestSource.of(file, layout.skipReason(file), layout.isPatch(file)));
      }
    }
    return sources;
  }

  /**
   * The files whose objects a cluster should get: a file that is asked for by name, or a folder's
   * files without kustomize's own and its patches, which are no whole objects.
   */
  public static List<ManifestSource> objectSources(Path path, boolean isRecursive)
      throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(ManifestSource.of(path, null, false));
    }
    return sources(path, isRecursive).stream()
        .filter(
            source -> !source.isPatch() && !ProjectLayout.KUSTOMIZATION.equals(source.skipReason()))
        .toList();
  }

  private static List<Path> directlyIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(ManifestFolder::hasExtension)
          .filter(file -> !Files.isDirectory(file))
          .sorted()
          .toList();
    }
  }

  /**
   * No link to a folder is followed: one that stays inside leads to files that are found anyway.
   */
  private static List<Path> below(Path folder) throws IOException {
    Path root = folder.toRealPath();
    Set<Path> found = new TreeSet<>();
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
            boolean isHidden =
                !inner.equals(root) && inner.getFileName().toString().startsWith(".");
            return isHidden ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (hasExtension(file) && !attributes.isOther()) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          /** Reading it will fail again, and that is then reported as its problem. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            found.add(file);
            return FileVisitResult.CONTINUE;
          }
        });
    List<Path> files = new ArrayList<>();
    for (Path file : found) {
      boolean isSecondName =
          Files.isSymbolicLink(file) && Files.exists(file) && found.contains(file.toRealPath());
      if (!isSecondName) {
        files.add(folder.resolve(root.relativize(file)));
      }
    }
    return files;
  }

  private static boolean hasExtension(Path file) {
    return EXTENSIONS.stream().anyMatch(file.toString()::endsWith);
  }
}
