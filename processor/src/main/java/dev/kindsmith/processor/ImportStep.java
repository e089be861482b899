package dev.kindsmith.processor;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.ProjectFiles;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.declare.ExistingType;
import dev.kindsmith.processor.emit.KindsEmitter;
import dev.kindsmith.processor.emit.TypeEmitter;
import dev.kindsmith.processor.importer.Imported;
import dev.kindsmith.processor.importer.Importer;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.ImportRequest.Rename;
import dev.kindsmith.processor.importer.shape.ImportRequest.Reuse;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.type.TypeMirror;

/** Generates the classes for each {@code @K8sImport}, once the classes that it reuses are there. */
final class ImportStep extends AnnotationStep {
  private static final String ROOT_OPTION = "kindsmith.importRoot";
  private static final String DESCRIPTIONS_OPTION = "kindsmith.descriptions";

  /** The compiler options that this step reads. */
  static final Set<String> OPTIONS = Set.of(ROOT_OPTION, DESCRIPTIONS_OPTION);

  ImportStep(Compilation compilation, Catalog catalog) {
    super(compilation, catalog, "K8sImport", ImportMessage.UNRESOLVED);
  }

  @Override
  boolean isSupported(Origin origin) {
    return compilation.hasRuntime(origin);
  }

  @Override
  boolean finish(Origin origin, AnnotationView annotation, boolean lastRound) {
    if (lastRound) {
      compilation.report(ImportMessage.UNRESOLVED.at(origin));
      return true;
    }
    Optional<List<TypeModel>> offered = reach(offeredClasses(annotation, origin));
    if (offered.isEmpty()) {
      return false;
    }
    ImportRequest request = request(annotation, offered.get(), origin);
    Imported imported = Importer.run(request, files(compilation));
    compilation.report(imported.problems());
    imported.models().forEach(catalog::add);
    for (TypeModel model : imported.models()) {
      TypeEmitter.emit(model, catalog::findOrRead).forEach(file -> compilation.write(file, origin));
    }
    compilation.write(
        KindsEmitter.emit(origin.owner(), ImportRequest.REGISTRY_CLASS, imported.models()), origin);
    return true;
  }

  private List<String> offeredClasses(AnnotationView annotation, Origin origin) {
    List<String> ids = new ArrayList<>();
    for (TypeMirror type : annotation.list("reuseFrom", TypeMirror.class)) {
      ExistingType.of(type, compilation, catalog)
          .map(ExistingType::names)
          .filter(TypeNames::hasPatch)
          .ifPresentOrElse(
              names -> ids.add(names.id()),
              () -> compilation.report(ImportMessage.REUSE_FROM_UNSUPPORTED.at(origin, type)));
    }
    return ids;
  }

  /** The models of the classes and of all that they reach, unless one is yet to be generated. */
  private Optional<List<TypeModel>> reach(List<String> ids) {
    Map<String, TypeModel> reached = new TreeMap<>();
    Deque<String> queue = new ArrayDeque<>(ids);
    while (!queue.isEmpty()) {
      String id = queue.remove();
      if (!reached.containsKey(id)) {
        Optional<TypeModel> model = catalog.find(id);
        if (model.isEmpty()) {
          return Optional.empty();
        }
        reached.put(id, model.get());
        queue.addAll(model.get().structs().keySet());
      }
    }
    return Optional.of(List.copyOf(reached.values()));
  }

  private ImportRequest request(AnnotationView annotation, List<TypeModel> offered, Origin origin) {

    List<Reuse> reuse = new ArrayList<>();
    for (AnnotationView entry : annotation.annotations("reuse")) {
      String path = entry.string("path");
      entry
          .value("type", TypeMirror.class)
          .ifPresent(
              type ->
                  ExistingType.of(type, compilation, catalog)
                      .filter(found -> found.names() == null || found.names().hasPatch())
                      .ifPresentOrElse(
                          found -> reuse.add(new Reuse(path, found.type(), found.names())),
                          () ->
                              compilation.report(
                                  ImportMessage.REUSE_UNSUPPORTED.at(origin, type, path))));
    }
    return new ImportRequest(
        origin.owner(),
        annotation.list("value", String.class),
        annotation.list("kinds", String.class),
        renames(annotation, "renameGroups"),
        renames(annotation, "renameTypes"),
        renames(annotation, "renameFields"),
        reuse,
        reach(ImportRequest.STANDARD_CLASSES).orElse(List.of()),
        offered,
        option(DESCRIPTIONS_OPTION));
  }

  private static List<Rename> renames(AnnotationView annotation, String member) {
    return annotation.annotations(member).stream()
        .map(entry -> new Rename(entry.string("from"), entry.string("to")))
        .toList();
  }

  /** Where the files that annotations name are looked for. */
  static SchemaFiles files(Compilation compilation) {
    ProjectFiles project = new ProjectFiles(compilation.environment().getFiler());
    List<Path> roots = new ArrayList<>();
    String root = compilation.environment().getOptions().get(ROOT_OPTION);
    if (root != null && !root.isEmpty()) {
      roots.add(Path.of(root).toAbsolutePath());
    }
    roots.addAll(project.resourceFolders());
    return new SchemaFiles(roots, project::read);
  }

  private String option(String name) {
    return Objects.requireNonNullElse(compilation.environment().getOptions().get(name), "");
  }
}
