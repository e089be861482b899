package dev.kindsmith.processor;

import dev.kindsmith.common.classfile.InputList;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.ProjectFiles;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.model.Origin;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The files that annotations name: where they are looked for, and the record of what was read. */
record InputFiles(Compilation compilation) {
  /** The compiler option that names a folder to look in first. */
  static final String ROOT_OPTION = "kindsmith.importRoot";

  SchemaFiles finder() {
    ProjectFiles project = new ProjectFiles(compilation);
    List<Path> roots = new ArrayList<>();
    String root = compilation.environment().getOptions().get(ROOT_OPTION);
    if (root != null && !root.isEmpty()) {
      roots.add(Path.of(root).toAbsolutePath());
    }
    roots.addAll(project.resourceFolders());
    return new SchemaFiles(roots, project::read);
  }

  /**
   * Writes the {@link InputList} of those files and folders that are the project's own resources,
   * under the origin's name. Returns whether there were any.
   */
  boolean saveList(List<String> names, Origin origin) {
    InputList list = new InputList(new TreeMap<>());
    List<Path> roots = new ProjectFiles(compilation).resourceFolders();
    SchemaFiles resources = new SchemaFiles(roots, this::copyAmongClasses);
    for (String name : names) {
      resources.tryRead(
          name,
          (file, content) -> {
            String resource = resourceName(roots, Path.of(file));
            if (resource != null) {
              list.add(resource, InputList.checksum(content));
              copyAmongClasses(resource)
                  .ifPresent(copy -> list.add(resource, InputList.checksum(copy)));
              String named = resourceName(roots, Path.of(name.replace('\\', '/')));
              if (named != null && !named.equals(resource)) {
                list.add(named, InputList.FOLDER);
              }
            }
          });
    }
    if (!list.checksums().isEmpty()) {
      compilation.writeResource(InputList.path(origin.owner()), origin, list::text);
    }
    return !list.checksums().isEmpty();
  }

  private Optional<byte[]> copyAmongClasses(String name) {
    return compilation.read(StandardLocation.CLASS_OUTPUT, name);
  }

  /** What a class loader calls the file, or null if it lies outside the resources. */
  private static @Nullable String resourceName(List<Path> roots, Path file) {
    Path plain = file.normalize();
    Path relative =
        roots.stream()
            .filter(plain::startsWith)
            .findFirst()
            .map(root -> root.relativize(plain))
            .orElse(plain);
    return relative.isAbsolute() || relative.startsWith("..")
        ? null
        : relative.toString().replace('\\', '/');
  }
}
