package dev.kindsmith.processor;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.declare.ExistingType;
import dev.kindsmith.processor.emit.KindsEmitter;
import dev.kindsmith.processor.emit.TypeEmitter;
import dev.kindsmith.processor.importer.Imported;
import dev.kindsmith.processor.importer.Importer;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.ImportRequest.Rename;
import dev.kindsmith.processor.importer.shape.ImportRequest.Reuse;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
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

  private static final String DESCRIPTIONS_OPTION = "kindsmith.descriptions";

  /** The compiler options that this step reads. */
  static final Set<String> OPTIONS = Set.of(InputFiles.ROOT_OPTION, DESCRIPTIONS_OPTION);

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
    InputFiles files = new InputFiles(compilation);
    Imported imported = Importer.run(request, files.finder());
    compilation.report(imported.problems());
    Facets inputs =
        files.saveList(request.files(), origin)
            ? Facets.NONE.with(Facet.INPUTS, origin.owner())
            : Facets.NONE;
    List<TypeModel> models = imported.models().stream().map(model -> model.with(inputs)).toList();
    models.forEach(catalog::add);
    for (TypeModel model : models) {
      TypeEmitter.emit(model, catalog::findOrRead).forEach(file -> compilation.write(file, origin));
    }
    compilation.write(
        KindsEmitter.emit(origin.owner(), ImportRequest.REGISTRY_CLASS, models), origin);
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

  private String option(String name) {
    return Objects.requireNonNullElse(compilation.environment().getOptions().get(name), "");
  }
}
