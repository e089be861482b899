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
import java.util.function.Function;
import javax.tools.StandardLocation;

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
   * Writes the {@link InputList} of those files and folders that are named from the project's
   * resources, under the origin's name. Returns whether there were any.
   */
  boolean saveList(List<String> names, Origin origin) {
    InputList list = new InputList(new TreeMap<>());
    ProjectFiles project = new ProjectFiles(compilation);
    SchemaFiles resources = new SchemaFiles(project.resourceFolders(), this::copyAmongClasses);
    for (String name : names) {
      resources.tryRead(
          name, (file, content) -> add(name, Path.of(file).normalize(), content, project, list));
    }
    if (!list.checksums().isEmpty()) {
      compilation.writeResource(InputList.path(origin.owner()), origin, list::text);
    }
    return !list.checksums().isEmpty();
  }

  private void add(String name, Path file, byte[] content, ProjectFiles project, InputList list) {
    Path written = Path.of(name.replace('\\', '/'));
    // What is no resource is named from the classes, so that it is found until those are packed.
    Path base =
        project.resourceFolders().stream()
            .filter(file::startsWith)
            .findFirst()
            .orElse(written.isAbsolute() ? null : project.folderOf(StandardLocation.CLASS_OUTPUT));
    if (file.isAbsolute() && base == null) {
      return;
    }
    Function<Path, String> listed =
        path ->
            (base == null || !path.isAbsolute() ? path : base.relativize(path))
                .toString()
                .replace('\\', '/');
    String resource = listed.apply(file);
    list.add(resource, InputList.checksum(content));
    copyAmongClasses(resource).ifPresent(copy -> list.add(resource, InputList.checksum(copy)));
    project.resourceFolders().stream()
        .map(root -> root.resolve(written).normalize())
        .filter(folder -> file.startsWith(folder) && !file.equals(folder))
        .forEach(folder -> list.add(listed.apply(folder), InputList.FOLDER));
  }

  private Optional<byte[]> copyAmongClasses(String name) {
    return compilation.read(StandardLocation.CLASS_OUTPUT, name);
  }
}
