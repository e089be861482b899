package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.DocumentStream;
import dev.kindsmith.common.yaml.YamlException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Helm's and kustomize's own files say about the files around them. */
final class ProjectLayout {
  static final String KUSTOMIZATION = "a kustomization";
  static final String HELM_TEMPLATE = "a Helm template";

  static final List<String> KUSTOMIZATIONS =
      List.of("kustomization.yaml", "kustomization.yml", "Kustomization");
  private static final String CHART = "Chart.yaml";

  private final @Nullable Path top;
  private final Map<Path, Set<Path>> patchesByFolder = new HashMap<>();

  /** No kustomization above the top folder is opened. */
  ProjectLayout(@Nullable Path top) {
    this.top = top == null ? null : absolute(top);
  }

  /** Why the file is no manifest, or null if only its text can tell. */
  @Nullable String skipReason(Path file) {
    String name = file.getFileName().toString();
    if (KUSTOMIZATIONS.contains(name)) {
      return KUSTOMIZATION;
    } else if (name.equals(CHART)) {
      return "a Helm chart's description";
    } else if (name.matches("values([-._].*)?\\.(ya?ml|json)")
        && Files.exists(file.resolveSibling(CHART))) {
      return "a Helm chart's values";
    }
    for (Path folder = absolute(file).getParent(); folder != null; folder = folder.getParent()) {
      if (folder.endsWith("templates") && Files.exists(folder.resolveSibling(CHART))) {
        return HELM_TEMPLATE;
      }
    }
    return null;
  }

  /** Whether a kustomization in the file's folder, or in one above it, names it as a patch. */
  boolean isPatch(Path file) {
    Path whole = absolute(file);
    for (Path folder = whole.getParent();
        folder != null && top != null && folder.startsWith(top);
        folder = folder.getParent()) {
      if (patchesByFolder.computeIfAbsent(folder, ProjectLayout::patchesNamedIn).contains(whole)) {
        return true;
      }
    }
    return false;
  }

  private static Set<Path> patchesNamedIn(Path folder) {
    Set<Path> patches = new HashSet<>();
    for (String name : KUSTOMIZATIONS) {
      Object kustomization = firstDocument(folder.resolve(name));
      for (String list : List.of("patches", "patchesStrategicMerge", "patchesJson6902")) {
        for (Object patch : Trees.array(Trees.at(kustomization, list))) {
          // An entry may also be a patch's own text, which is no name of a file.
          if ((patch instanceof String ? patch : Trees.at(patch, "path")) instanceof String path
              && path.matches("[^\\p{Cntrl}:*?\"<>|]+")) {
            patches.add(folder.resolve(path).normalize());
          }
        }
      }
    }
    return patches;
  }

  /** kustomize is the judge of its own file, so one that cannot be read here names no patch. */
  private static @Nullable Object firstDocument(Path file) {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return null;
    }
    try (InputStream in = Files.newInputStream(file)) {
      Document document = new DocumentStream(in).next();
      return document == null ? null : document.value();
    } catch (IOException | YamlException unreadable) {
      return null;
    }
  }

  private static Path absolute(Path path) {
    return path.toAbsolutePath().normalize();
  }
}
