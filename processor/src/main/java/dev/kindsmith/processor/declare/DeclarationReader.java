package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.markers.CelRules;
import dev.kindsmith.processor.declare.markers.ConstraintReader;
import dev.kindsmith.processor.declare.markers.ForeignAnnotations;
import dev.kindsmith.processor.declare.markers.Markers;
import dev.kindsmith.processor.declare.markers.OneOfReader;
import dev.kindsmith.processor.declare.source.Accessors;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.declare.source.Nesting;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.declare.source.ScopedType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Origins;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.ResourceBasics;
import dev.kindsmith.processor.model.RuntimeNames;
import dev.kindsmith.processor.model.SharedInterface;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Reads one annotated interface into a model. */
public final class DeclarationReader {
  /** A class with one of these names would hide a package that generated code mentions. */
  private static final Set<String> PACKAGE_ROOTS = Set.of("java", "dev", "com", "org");

  private final TypeElement declaration;
  private final Compilation compilation;
  private final Catalog catalog;
  private final TypeNames names;
  private final Origin origin;
  private final FieldTypeReader types;
  private final Comments comments;
  private final Map<String, Origin> fieldOrigins = new HashMap<>();
  private final Map<String, String> methodByField = new HashMap<>();
  private final List<Problem> problems = new ArrayList<>();
  private final List<Problem> warnings = new ArrayList<>();

  private DeclarationReader(
      String name, Compilation compilation, Catalog catalog, boolean guessing) {
    this.origin = Origin.ofType(name);
    this.declaration = (TypeElement) compilation.element(origin);
    this.compilation = compilation;
    this.catalog = catalog;
    this.names = catalog.namesOf(declaration);
    this.types =
        new FieldTypeReader(compilation, catalog, names.packageName(), guessing, this::warn);
    this.comments = new Comments(compilation, catalog);
  }

  /**
   * Reads the declaration with this qualified name.
   *
   * @param guessing whether an unresolved name may be taken for a class that is yet to be generated
   */
  public static Declaration read(
      String name, Compilation compilation, Catalog catalog, boolean guessing) {
    DeclarationReader reader = new DeclarationReader(name, compilation, catalog, guessing);
    TypeModel model = null;
    try {
      model = reader.model();
    } catch (Refusal refusal) {
      reader.problems.add(refusal.problem());
    }
    return new Declaration(
        reader.problems.isEmpty() ? model : null,
        new Origins(reader.origin, reader.fieldOrigins),
        reader.problems,
        reader.warnings);
  }

  private TypeModel model() throws Refusal {
    checkForm();
    checkNames();
    Facets facets =
        Markers.onType(declaration)
            .with(ConstraintReader.onType(declaration))
            .with(comments.ofType(declaration));
    List<FieldSchema> fields = new ArrayList<>();
    Optional<AnnotationView> resource = AnnotationView.find(declaration, "K8sResource");
    if (resource.isPresent()) {
      facets = facets.with(resourceFacets(resource.get()));
      fields.addAll(ResourceBasics.LEADING_FIELDS);
      types.mention(TypeNames.OBJECT_META);
    }
    Accessors accessors = Accessors.of(declaration, compilation);
    checkLineage(accessors, resource.isPresent());
    FieldReader reader = new FieldReader(declaration, types, comments, this::warn);
    Map<String, FieldSchema> byMethod = new HashMap<>();
    for (Accessor accessor : accessors.all()) {
      try {
        boolean isShared = !Catalog.isDeclaration(accessor.owner());
        Optional<FieldSchema> supplied =
            isShared && resource.isPresent() ? supplied(accessor) : Optional.empty();
        if (supplied.isPresent()) {
          byMethod.put(accessor.name(), supplied.get());
        } else if (!isShared || !accessor.method().isDefault()) {
          FieldSchema field = reader.read(accessor);
          claimName(accessor, field);
          fields.add(field);
          byMethod.put(accessor.name(), field);
          facets = CelRules.guardRemoval(facets, accessor, field);
        }
      } catch (Refusal refusal) {
        problems.add(refusal.problem());
      }
    }
    reader.warnOfGetters(origin);
    List<SharedInterface> interfaces = List.of();
    if (problems.isEmpty()) {
      facets =
          CelRules.add(
              facets, OneOfReader.rules(declaration, new TypeSchema(facets, fields), origin));
      interfaces =
          new SharedInterfaces(compilation, names, accessors, byMethod, types)
              .read(origin, problems);
    }
    boolean constructor =
        AnnotationView.find(declaration, "K8sOutput")
            .flatMap(output -> output.value("constructor", Boolean.class))
            .orElse(true);
    return new TypeModel(
        names,
        new TypeSchema(facets, fields),
        types.structs(),
        types.enums(),
        constructor,
        interfaces);
  }

  /** The field of every resource that a plain interface asks for, as with {@code metadata()}. */
  private static Optional<FieldSchema> supplied(Accessor accessor) {
    return ResourceBasics.LEADING_FIELDS.stream()
        .filter(field -> field.javaName().equals(accessor.name()))
        .filter(field -> accessor.method().getParameters().isEmpty())
        .filter(
            field ->
                accessor
                    .type()
                    .qualifiedName()
                    .equals(Objects.requireNonNullElse(field.type().target(), "java.lang.String")))
        .map(field -> field.withType(field.type().with(Facets.NONE.with(Facet.REQUIRED))))
        .findFirst();
  }

  private void claimName(Accessor accessor, FieldSchema field) throws Refusal {
    String earlier = methodByField.putIfAbsent(field.javaName(), accessor.name());
    if (earlier != null) {
      throw new Refusal(
          DeclareMessage.SAME_PROPERTY.at(
              accessor.origin(), earlier, accessor.name(), field.javaName()));
    }
    fieldOrigins.put(field.javaName(), accessor.origin());
  }

  private void checkLineage(Accessors accessors, boolean isResource) throws Refusal {
    // A plain interface may extend K8sObject, to have metadata() for its default methods.
    boolean extendsK8sObject =
        isResource
            ? declaration.getInterfaces().stream()
                .anyMatch(parent -> parent.toString().equals(RuntimeNames.K8S_OBJECT))
            : accessors.ancestors().stream()
                .anyMatch(parent -> parent.qualifiedName().equals(RuntimeNames.K8S_OBJECT));
    if (extendsK8sObject) {
      throw new Refusal(DeclareMessage.EXTENDS_K8S_OBJECT.at(origin, declaration.getSimpleName()));
    } else if (declaration.getModifiers().contains(Modifier.SEALED)) {
      warn(DeclareWarning.SEALED.at(origin, declaration.getSimpleName()));
    }
    ForeignAnnotations.on(declaration, origin).forEach(this::warn);
    for (ScopedType parent : accessors.ancestors()) {
      TypeElement type = parent.element();
      ForeignAnnotations.on(
              type, compilation.isCompiling(type) ? Origin.ofType(parent.qualifiedName()) : origin)
          .forEach(this::warn);
    }
  }

  /** The declaration can also silence a warning that sits on one of its parents or enums. */
  private void warn(Problem warning) {
    if (!Compilation.isSuppressed(warning.tag(), declaration)) {
      warnings.add(warning);
    }
  }

  private void checkForm() throws Refusal {
    if (declaration.getKind() != ElementKind.INTERFACE) {
      throw new Refusal(DeclareMessage.NOT_INTERFACE.at(origin, declaration.getSimpleName()));
    } else if (!declaration.getTypeParameters().isEmpty()) {
      throw new Refusal(DeclareMessage.GENERIC_TYPE.at(origin, declaration.getSimpleName()));
    } else if (AnnotationView.hasUnresolvedValue(declaration)) {
      throw Refusal.unresolvedValue(origin, declaration.getSimpleName().toString());
    }
  }

  private void checkNames() throws Refusal {
    if (!ReservedNames.isLegalTypeName(names.output()) || PACKAGE_ROOTS.contains(names.output())) {
      throw new Refusal(DeclareMessage.TYPE_NAME.at(origin, names.output()));
    }
    for (Variant variant : names.variants()) {
      String generated = names.qualifiedName(variant);
      String claimant = catalog.claimant(generated).orElse(origin.owner());
      String obstacle = null;
      if (!claimant.equals(origin.owner())) {
        obstacle = claimant + " generates that name too";
      } else if (!compilation
          .findTypeBeside(declaration, generated)
          .map(StoredModels::isGenerated)
          .orElse(true)) {
        obstacle = "that class already exists";
      }
      if (obstacle != null) {
        String written = String.join(".", Nesting.of(declaration).simpleNames());
        throw new Refusal(
            DeclareMessage.CLASH.at(origin, written, generated, obstacle, otherStem()));
      }
    }
  }

  /** Classes are top-level even if their declaration is not, so the outer name tells them apart. */
  private String otherStem() {
    return declaration.getEnclosingElement() instanceof TypeElement outer
        ? '"' + outer.getSimpleName().toString().replaceFirst("Def$", "") + names.stem() + '"'
        : "...";
  }

  private Facets resourceFacets(AnnotationView resource) {
    String kind = resource.string("kind").isEmpty() ? names.stem() : resource.string("kind");
    String plural = resource.string("plural");
    return ResourceBasics.facets(
        resource.string("group"),
        resource.string("version"),
        kind,
        plural.isEmpty() ? ResourceBasics.pluralOf(kind) : plural,
        resource.value("namespaced", Boolean.class).orElse(true));
  }
}
