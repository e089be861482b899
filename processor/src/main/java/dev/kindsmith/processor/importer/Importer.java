package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.importer.naming.AccessorNames;
import dev.kindsmith.processor.importer.naming.ClassNames;
import dev.kindsmith.processor.importer.naming.FieldNaming;
import dev.kindsmith.processor.importer.naming.PackageNames;
import dev.kindsmith.processor.importer.naming.PlannedClass;
import dev.kindsmith.processor.importer.reading.DescribedDeprecations;
import dev.kindsmith.processor.importer.reading.Node;
import dev.kindsmith.processor.importer.reading.ObjectReader;
import dev.kindsmith.processor.importer.reading.Root;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.importer.reading.Sources;
import dev.kindsmith.processor.importer.shape.Corrections;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import dev.kindsmith.processor.importer.shape.ImportRequest;
import dev.kindsmith.processor.importer.shape.NameWords;
import dev.kindsmith.processor.importer.shape.ObjectSchema;
import dev.kindsmith.processor.importer.shape.Options;
import dev.kindsmith.processor.importer.shape.Problems;
import dev.kindsmith.processor.importer.sharing.Copies;
import dev.kindsmith.processor.importer.sharing.SharedDescriptions;
import dev.kindsmith.processor.importer.sharing.Sharing;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one import, from its files to its models. */
public final class Importer {
  private final Problems problems;
  private final Sharing sharing;

  private final List<PlannedClass> classes;

  /** By the id of a shape, or of a class from outside the import. */
  private final Map<String, TypeNames> classNames = new HashMap<>();

  private final Map<String, Node> described;
  private final Optional<BuiltInNotes> notes;

  private Importer(ImportRequest request, SchemaFiles files, Problems problems) {
    this.problems = problems;
    if (request.files().isEmpty()) {
      problems.add(ImportMessage.NO_FILES);
    }
    Sources sources = new Sources(files, problems);
    request.files().forEach(sources::add);
    described =
        request.descriptions().isEmpty() ? Map.of() : sources.definitionsIn(request.descriptions());
    List<Root> everything = sources.roots();
    boolean filesWereRead = problems.count() == 0;

    Options options = new Options(request, problems);
    List<Root> roots = everything.stream().filter(root -> options.selects(root.path())).toList();
    Map<String, ObjectSchema> shapes =
        new ObjectReader(sources.definitions(), options, problems).read(roots);
    notes = BuiltInNotes.of(shapes.values());

    shapes = new Copies(shapes, request.standard(), request.reuseFrom()).replace();
    shapes.replaceAll((id, shape) -> DescribedDeprecations.mark(shape));
    sharing =
        new Sharing(
            shapes,
            roots.stream().map(Root::path).collect(Collectors.toSet()),
            options.selectsEverything());
    classes =
        FieldNaming.plan(
            sharing,
            request.reuseFrom().stream()
                .map(model -> NameWords.lower(model.names().stem()))
                .collect(Collectors.toSet()));
    PackageNames packages = new PackageNames(request.packageName(), sharing.live(), options);
    Map<String, TypeNames> names =
        ClassNames.of(classes, sharing, packages, request.packageName(), problems);
    for (PlannedClass planned : classes) {
      TypeNames shared = Objects.requireNonNull(names.get(planned.shape().id()));
      planned.uses().forEach(use -> classNames.put(use.id(), shared));
    }
    if (filesWereRead) {
      options.reportUnused();
    }

    Stream.of(
            Corrections.RUNTIME_CLASSES.stream(),
            request.reuseFrom().stream().map(TypeModel::names),
            request.reuse().stream().map(ImportRequest.Reuse::names).filter(Objects::nonNull))
        .flatMap(Function.identity())
        .forEach(outside -> classNames.put(outside.id(), outside));
  }

  /** The models, in the order of their names. The same files always give the same models. */
  public static Imported run(ImportRequest request, SchemaFiles files) {
    Problems problems = new Problems(Origin.ofPackage(request.packageName()));
    Importer importer = new Importer(request, files, problems);
    List<TypeModel> models =
        importer.classes.stream()
            .map(importer::model)
            .sorted(Comparator.comparing(model -> model.names().id()))
            .toList();
    return new Imported(models, problems.list());
  }

  private TypeModel model(PlannedClass planned) {
    ObjectSchema shape = planned.shape().with(SharedDescriptions.merge(planned.uses()));
    Map<String, String> accessors =
        AccessorNames.of(shape, sharing.choicesOf(shape).accessors(), problems);
    Node original = shape.isNamed() ? described.get(shape.path().definition()) : null;
    Map<String, TypeNames> structs = new TreeMap<>();
    List<FieldSchema> fields = new ArrayList<>();
    for (FieldSchema field : shape.schema().fields()) {
      ValueType type = link(field.type(), structs);
      fields.add(
          new FieldSchema(
              field.wireName(),
              Objects.requireNonNull(accessors.get(field.wireName())),
              type.with(describe(type.facets(), original, "properties", field.wireName()))));
    }
    TypeSchema schema = new TypeSchema(describe(shape.schema().facets(), original), fields);
    return new TypeModel(
        Objects.requireNonNull(classNames.get(shape.id())),
        notes.map(known -> known.addTo(schema, shape.path())).orElse(schema),
        structs,
        Map.of(),
        false);
  }

  /** Replaces a shape's id with its class, which it adds to the structs. */
  private ValueType link(ValueType type, Map<String, TypeNames> structs) {
    if (type.element() != null) {
      return new ValueType(type.kind(), link(type.element(), structs), null, type.facets());
    }
    String target = type.target();
    if (target == null) {
      return type;
    }
    ValueType reused = sharing.reused(target);
    if (reused != null) {
      return link(reused, structs).with(type.facets());
    }
    TypeNames names = Objects.requireNonNull(classNames.get(target));
    structs.put(names.id(), names);
    return ValueType.struct(names.id()).with(type.facets());
  }

  /** Takes a missing description from the same place in the file of descriptions. */
  private Facets describe(Facets facets, @Nullable Node definition, String... steps) {
    if (definition == null || facets.has(Facet.DESCRIPTION)) {
      return facets;
    }
    String text =
        problems.attempt(
            () -> {
              Node node = definition;
              for (String step : steps) {
                node = node.get(step);
              }
              return node.get("description").text().strip();
            },
            "");
    return text.isEmpty() ? facets : facets.with(Facet.DESCRIPTION, text);
  }
}
