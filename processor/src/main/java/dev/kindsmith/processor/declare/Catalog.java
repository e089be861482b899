package dev.kindsmith.processor.declare;

import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.model.TypeCatalog;
import dev.kindsmith.processor.model.TypeModel;
import dev.kindsmith.processor.model.TypeNames;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.TypeElement;

/** Every type that this compilation knows: declared, imported, or generated earlier. */
public final class Catalog implements TypeCatalog {

  private final Compilation compilation;
  private final Map<String, TypeModel> models = new HashMap<>();

  /** What each declaration of this compilation will generate, by the declaration's name. */
  private final Map<String, TypeNames> announced = new HashMap<>();

  private final Map<String, String> declarationById = new HashMap<>();

  /** As {@link #declarationById}, with the declarations that fields use from elsewhere. */
  private final Map<String, String> seenDeclarations = new HashMap<>();

  /** By lower-case class name, because file systems may not tell cases apart. */
  private final Map<String, String> declarationByClass = new HashMap<>();

  public Catalog(Compilation compilation) {
    this.compilation = compilation;
  }

  /** Notes the names that a declaration of this compilation will generate. */
  public void announce(TypeElement declaration) {
    String name = declaration.getQualifiedName().toString();
    TypeNames names = namesOf(declaration);
    announced.put(name, names);
    declarationById.putIfAbsent(names.id(), name);
    for (Variant variant : names.variants()) {
      declarationByClass.putIfAbsent(names.qualifiedName(variant).toLowerCase(Locale.ROOT), name);
    }
  }

  /** Notes a type whose classes have been written. */
  public void add(TypeModel model) {
    models.put(model.names().id(), model);
  }

  @Override
  public Optional<TypeModel> find(String qualifiedName) {
    TypeNames declared = announced.get(qualifiedName);
    String id = declared == null ? qualifiedName : declared.id();
    // A class left over from an earlier build must not stand in for one that is being generated.
    if (models.containsKey(id) || declarationById.containsKey(id)) {
      return Optional.ofNullable(models.get(id));
    }
    Optional<TypeElement> type = compilation.findType(id);
    if (type.isPresent() && Parts.isDeclared(type.get())) {
      String output = namesOf(type.get()).id();
      return output.equals(id) ? Optional.empty() : find(output);
    }
    Optional<TypeModel> stored = type.flatMap(output -> StoredModels.read(output, compilation));
    stored.ifPresent(this::add);
    return stored;
  }

  /** The declaration of this compilation that generates the output class. */
  public Optional<String> declarationOf(String id) {
    return Optional.ofNullable(declarationById.get(id));
  }

  /** Whether this compilation declares the type, and so will say what is wrong with it. */
  public boolean isDeclaredHere(String qualifiedName) {
    return declarationById.containsKey(qualifiedName) || announced.containsKey(qualifiedName);
  }

  /**
   * Whether a class that the package is about to gain has the simple name of this one. Until that
   * class appears, {@code Queue} beside {@code import java.util.*} resolves to Java's; afterwards
   * it means the package's own.
   */
  public boolean willHide(String packageName, TypeElement resolved) {
    String own = (packageName.isEmpty() ? "" : packageName + ".") + resolved.getSimpleName();
    return (claimant(own).isPresent() || models.containsKey(own))
        && compilation.findType(own).isEmpty();
  }

  /**
   * The class that an annotation in the package means. ecj does not resolve a name again once the
   * package has gained a class that hides Java's, and none of our annotations can want one of
   * those.
   */
  public TypeElement meantBy(String packageName, TypeElement resolved) {
    String own = (packageName.isEmpty() ? "" : packageName + ".") + resolved.getSimpleName();
    return resolved.getQualifiedName().toString().startsWith("java.")
            && !FieldTypeReader.SCALARS.containsKey(resolved.getQualifiedName().toString())
            && models.containsKey(own)
        ? compilation.findType(own).orElse(resolved)
        : resolved;
  }

  /** The names that go with an output class that this compilation will generate. */
  Optional<TypeNames> announcedNames(String id) {
    return declarationOf(id).map(announced::get);
  }

  /** The first declaration of this compilation to generate a class of this name, in any case. */
  public Optional<String> claimant(String qualifiedClassName) {
    return Optional.ofNullable(declarationByClass.get(qualifiedClassName.toLowerCase(Locale.ROOT)));
  }

  /** The output class of this compilation that an unresolved name, written in a package, means. */
  Optional<TypeNames> guess(String written, String packageName) {
    Optional<TypeNames> near =
        announcedNames(written).or(() -> announcedNames(packageName + "." + written));
    if (near.isPresent()) {
      return near;
    }
    List<TypeNames> imported =
        announced.values().stream().filter(names -> names.output().equals(written)).toList();
    // The name may as well mean a class that was written in this round, and resolves in the next.
    boolean ambiguous =
        models.values().stream()
            .map(TypeModel::names)
            .anyMatch(names -> names.output().equals(written) && !imported.contains(names));
    return imported.size() == 1 && !ambiguous ? Optional.of(imported.get(0)) : Optional.empty();
  }

  /** The type of this compilation whose Patch class has this qualified name. */
  Optional<TypeNames> patchedBy(String patchClass) {
    return claimant(patchClass)
        .map(announced::get)
        .filter(names -> names.hasPatch() && names.qualifiedName(Variant.PATCH).equals(patchClass));
  }

  /** As {@link #guess}, for the name of a Patch class. */
  Optional<TypeNames> guessPatched(String written, String packageName) {
    String stem = written.replaceFirst("Patch$", "");
    return patchedBy(written)
        .or(() -> patchedBy(packageName + "." + written))
        .or(
            () ->
                guess(stem, packageName)
                    .or(() -> guess(stem + "Output", packageName))
                    .filter(
                        names ->
                            names.hasPatch() && names.simpleName(Variant.PATCH).equals(written)));
  }

  /**
   * As {@link #find}, but a declaration whose classes are yet to be written is read on the spot. A
   * builder takes the keys of a list's items, and must be the same in whatever order a build runs.
   */
  public Optional<TypeModel> findOrRead(String id) {
    return find(id)
        .or(
            () ->
                Optional.ofNullable(seenDeclarations.get(id))
                    .map(
                        name ->
                            DeclarationReader.read(name, compilation, this, /* guessing= */ true)
                                .model()));
  }

  /** The declarations and parts of this compilation, by name. */
  public Set<String> declarations() {
    return new TreeSet<>(announced.keySet());
  }

  /** The names that a declaration or a part generates. */
  public TypeNames namesOf(TypeElement declaration) {
    String own = declaration.getSimpleName().toString();
    String stem =
        AnnotationView.find(declaration, "K8sOutput").map(a -> a.string("name")).orElse("");
    if (stem.isEmpty()) {
      stem = own.matches(".+Def") ? own.substring(0, own.length() - "Def".length()) : own;
    }
    TypeNames owner = Parts.ownerOf(declaration).map(this::namesOf).orElse(null);
    TypeNames names =
        owner != null
            ? new TypeNames(
                owner.packageName(), owner.stem() + stem, owner.stem() + stem, owner.hasPatch())
            : new TypeNames(
                compilation.packageOf(declaration),
                stem,
                stem.equals(own) ? stem + "Output" : stem,
                AnnotationView.has(declaration, "K8sPatch"));
    seenDeclarations.putIfAbsent(names.id(), declaration.getQualifiedName().toString());
    return names;
  }
}
