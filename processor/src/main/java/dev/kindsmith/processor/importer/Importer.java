package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs one import, from its files to its models. */
public final class Importer {
  private final Problems problems;
  private final Sharing sharing;
  private final Map<String, TypeNames> classNames;
  private final Map<String, TypeNames> outsideClasses = new HashMap<>();
  private final Map<String, Node> described;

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
    List<Root> roots = everything.stream().filter(options::selects).toList();
    Map<String, ObjectSchema> shapes =
        new ObjectReader(sources.definitions(), options, problems).read(roots);
    sharing =
        new Sharing(
            shapes,
            roots.stream().map(Root::path).collect(Collectors.toSet()),
            options.selectsEverything());
    PackageNames packages = new PackageNames(request.packageName(), sharing.classes(), options);
    classNames = ClassNames.of(sharing, packages, request.packageName(), problems);
    if (filesWereRead) {
      options.reportUnused();
    }

    Stream.concat(
            Corrections.RUNTIME_CLASSES.stream(),
            request.reuse().stream().map(ImportRequest.Reuse::names).filter(Objects::nonNull))
        .forEach(names -> outsideClasses.put(names.id(), names));
  }

  /** The models, in the order of their names. The same files always give the same models. */
  public static Imported run(ImportRequest request, SchemaFiles files) {
    Problems problems = new Problems(Origin.ofPackage(request.packageName()));
    Importer importer = new Importer(request, files, problems);
    List<TypeModel> models =
        importer.sharing.classes().stream()
            .map(importer::model)
            .sorted(Comparator.comparing(model -> model.names().id()))
            .toList();
    return new Imported(models, problems.list());
  }

  private TypeModel model(ObjectSchema shape) {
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
    return new TypeModel(
        Objects.requireNonNull(classNames.get(shape.id())),
        new TypeSchema(describe(shape.schema().facets(), original), fields),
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
    TypeNames outside = outsideClasses.get(target);
    TypeNames names =
        outside != null ? outside : Objects.requireNonNull(classNames.get(sharing.ownerOf(target)));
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
