package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Accessors.Accessor;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Origins;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.model.ReservedNames;
import dev.kindsmith.processor.model.ResourceBasics;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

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
  private final List<Problem> problems = new ArrayList<>();

  private DeclarationReader(
      String name, Compilation compilation, Catalog catalog, boolean guessing) {
    this.origin = Origin.ofType(name);
    this.declaration = (TypeElement) compilation.element(origin);
    this.compilation = compilation;
    this.catalog = catalog;
    this.names = catalog.namesOf(declaration);
    this.types = new FieldTypeReader(compilation, catalog, names.packageName(), guessing);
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
        reader.problems);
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
    for (Accessor accessor : Accessors.of(declaration, compilation)) {
      try {
        FieldSchema field = field(accessor);
        fields.add(field);
        facets = CelRules.guardRemoval(facets, accessor, field);
        fieldOrigins.put(accessor.name(), accessor.origin());
      } catch (Refusal refusal) {
        problems.add(refusal.problem());
      }
    }
    boolean constructor =
        AnnotationView.find(declaration, "K8sOutput")
            .flatMap(output -> output.value("constructor", Boolean.class))
            .orElse(true);
    return new TypeModel(
        names, new TypeSchema(facets, fields), types.structs(), types.enums(), constructor);
  }

  private void checkForm() throws Refusal {
    if (declaration.getKind() != ElementKind.INTERFACE) {
      throw new Refusal(DeclareMessage.NOT_INTERFACE.at(origin, declaration.getSimpleName()));
    } else if (!declaration.getTypeParameters().isEmpty()) {
      throw new Refusal(DeclareMessage.GENERIC_TYPE.at(origin, declaration.getSimpleName()));
    } else if (AnnotationView.hasUnresolvedValue(declaration)) {
      throw unresolvedValue(origin, declaration.getSimpleName().toString());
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
        throw new Refusal(
            DeclareMessage.CLASH.at(origin, declaration.getSimpleName(), generated, obstacle));
      }
    }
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

  private FieldSchema field(Accessor accessor) throws Refusal {
    ExecutableElement method = accessor.method();
    DeclareMessage fault = null;
    if (method.isDefault()) {
      fault = DeclareMessage.DEFAULT_METHOD;
    } else if (!method.getParameters().isEmpty()) {
      fault = DeclareMessage.PARAMETERS;
    } else if (!method.getTypeParameters().isEmpty()) {
      fault = DeclareMessage.GENERIC_METHOD;
    } else if (method.getReturnType().getKind() == TypeKind.VOID) {
      fault = DeclareMessage.VOID;
    } else if (FieldTypeReader.hasNullable(method.getAnnotationMirrors())) {
      fault = DeclareMessage.NULLABLE;
    } else if (AnnotationView.hasUnresolvedValue(method)) {
      throw unresolvedValue(accessor.origin(), accessor.name() + "()");
    }
    if (fault != null) {
      throw new Refusal(fault.at(accessor.origin(), accessor.name()));
    }
    ValueType type = ConstraintReader.onField(accessor, types.read(accessor));
    return new FieldSchema(
        AnnotationView.find(method, "Wire")
            .map(wire -> wire.string("value"))
            .orElse(accessor.name()),
        accessor.name(),
        type.with(Markers.onField(method)).with(comments.ofField(method)));
  }

  private static Refusal unresolvedValue(Origin origin, String subject) {
    return new Refusal(DeclareMessage.UNRESOLVED.at(origin, subject, "a value in an annotation"));
  }
}
