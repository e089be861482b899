package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.markers.CelRules;
import dev.kindsmith.processor.declare.markers.ForeignAnnotations;
import dev.kindsmith.processor.declare.markers.Marks;
import dev.kindsmith.processor.declare.markers.OneOfReader;
import dev.kindsmith.processor.declare.markers.TypeMarkers;
import dev.kindsmith.processor.declare.markers.WireNames;
import dev.kindsmith.processor.declare.source.Accessors;
import dev.kindsmith.processor.declare.source.Accessors.Accessor;
import dev.kindsmith.processor.declare.source.BeanNames;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Nesting;
import dev.kindsmith.processor.declare.source.Parts;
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
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Reads one declaration, or one of its parts, into a model. */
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
  private final ForeignAnnotations foreign;
  private final Map<String, Origin> fieldOrigins = new HashMap<>();
  private final Map<String, String> methodByField = new HashMap<>();
  private final Map<String, FieldSchema> byMethod = new HashMap<>();
  private final List<FieldSchema> fields = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();
  private Facets facets = Facets.NONE;

  private DeclarationReader(
      String name, Compilation compilation, Catalog catalog, boolean guessing) {
    this.origin = Origin.ofType(name);
    this.declaration = (TypeElement) compilation.element(origin);
    this.compilation = compilation;
    this.catalog = catalog;
    this.names = catalog.namesOf(declaration);
    this.types = new FieldTypeReader(compilation, catalog, names.packageName(), guessing);
    this.foreign = new ForeignAnnotations(compilation);
    this.comments = new Comments(declaration, compilation, catalog);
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
    List<Marks> lineage = TypeMarkers.of(declaration, foreign, origin);
    checkNames();
    facets =
        TypeMarkers.facets(declaration, lineage, origin)
            .with(comments.ofType(lineage.get(lineage.size() - 1)));
    Optional<AnnotationView> resource = AnnotationView.find(declaration, "K8sResource");
    if (resource.isPresent()) {
      facets = facets.with(resourceFacets(resource.get()));
      fields.addAll(ResourceBasics.LEADING_FIELDS);
      types.mention(TypeNames.OBJECT_META);
    }
    Accessors accessors = Accessors.of(declaration, compilation);
    checkLineage(accessors, resource.isPresent());
    boolean isUnion = Parts.isUnion(declaration);
    if (isUnion) {
      readSubtypes(accessors);
    } else {
      readFields(accessors, resource.isPresent());
    }
    List<SharedInterface> interfaces = List.of();
    if (problems.isEmpty()) {
      facets =
          CelRules.add(facets, OneOfReader.rules(lineage, new TypeSchema(facets, fields), origin));
      if (!isUnion) {
        interfaces =
            new SharedInterfaces(compilation, names, accessors, byMethod, types)
                .read(origin, problems);
      }
    }
    // A union's constructor would take all of its members, of which only one may be set.
    boolean constructor =
        !isUnion
            && AnnotationView.find(Parts.rootOf(declaration), "K8sOutput")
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

  private void readFields(Accessors accessors, boolean isResource) throws Refusal {
    IdentityHashMap<Accessor, List<Marks>> own = new IdentityHashMap<>();
    for (Accessor accessor : accessors.all()) {
      boolean isShared =
          !accessor.owner().equals(declaration) && !Parts.isAnnotated(accessor.owner());
      Optional<FieldSchema> supplied =
          isShared && isResource ? supplied(accessor) : Optional.empty();
      attempt(
          () -> {
            if (supplied.isPresent()) {
              byMethod.put(accessor.name(), supplied.get());
            } else if (isShared && accessor.method().isDefault()) {
              foreign.checkDefaultMethod(accessor);
            } else {
              FieldReader.checkForm(accessor);
              own.put(accessor, foreign.on(accessor));
            }
          });
    }
    List<Accessor> inOrder = accessors.all().stream().filter(own::containsKey).toList();
    Function<Accessor, List<Marks>> sites = accessor -> Objects.requireNonNull(own.get(accessor));
    FieldReader reader =
        new FieldReader(
            types,
            comments,
            BeanNames.areUsedBy(
                inOrder,
                accessor -> sites.apply(accessor).stream().anyMatch(site -> site.has("Wire"))));
    for (Accessor accessor : inOrder) {
      attempt(
          () -> {
            FieldSchema field = reader.read(accessor, sites.apply(accessor));
            add(field, accessor);
            facets = CelRules.guardRemoval(facets, sites.apply(accessor), field, accessor.origin());
          });
    }
  }

  /** A union's own methods are fields of its subtypes, and it has a field for each of those. */
  private void readSubtypes(Accessors accessors) {
    for (Accessor accessor : accessors.all()) {
      if (accessor.owner().equals(declaration)) {
        attempt(() -> FieldReader.checkForm(accessor));
      }
    }
    for (TypeElement subtype : Parts.subtypesOf(declaration)) {
      Origin place =
          compilation.isCompiling(subtype)
              ? Origin.ofType(subtype.getQualifiedName().toString())
              : origin;
      String simpleName = subtype.getSimpleName().toString();
      String name = BeanNames.decapitalized(simpleName.replaceFirst("(?<=.)Def$", ""));
      Accessor member =
          new Accessor(
              List.of(),
              new ScopedType(subtype.asType(), Map.of(), compilation.packageOf(subtype)),
              place);
      attempt(
          () -> {
            if (subtype.getKind() == ElementKind.CLASS) {
              throw new Refusal(DeclareMessage.UNION_MEMBER.at(place, simpleName));
            }
            String wireName =
                WireNames.written(List.of(foreign.on(subtype, place)), simpleName, place)
                    .orElse(name);
            add(
                new FieldSchema(wireName, BeanNames.accessorFor(name), types.readField(member)),
                member);
          });
    }
  }

  /** Work that may refuse one field. */
  private interface FieldWork {
    void run() throws Refusal;
  }

  /** One bad field must not hide the faults of the others. */
  private void attempt(FieldWork work) {
    try {
      work.run();
    } catch (Refusal refusal) {
      problems.add(refusal.problem());
    }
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

  private void add(FieldSchema field, Accessor accessor) throws Refusal {
    String earlier = methodByField.putIfAbsent(field.javaName(), accessor.name());
    if (earlier != null) {
      throw new Refusal(
          DeclareMessage.SAME_PROPERTY.at(
              accessor.origin(), earlier, accessor.name(), field.javaName()));
    }
    fieldOrigins.put(field.javaName(), accessor.origin());
    fields.add(field);
    byMethod.put(accessor.name(), field);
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
    } else if (isResource && Parts.isUnion(declaration)) {
      throw new Refusal(DeclareMessage.SEALED_RESOURCE.at(origin, declaration.getSimpleName()));
    }
  }

  private void checkForm() throws Refusal {
    if (declaration.getKind() != ElementKind.INTERFACE
        && declaration.getKind() != ElementKind.RECORD) {
      throw new Refusal(DeclareMessage.NOT_INTERFACE.at(origin, declaration.getSimpleName()));
    } else if (!declaration.getTypeParameters().isEmpty()) {
      throw new Refusal(DeclareMessage.GENERIC_TYPE.at(origin, declaration.getSimpleName()));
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
