package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.compiler.AnnotationView;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/**
 * The interfaces and records that need no annotation of their own: those nested in a declaration,
 * and the subtypes of a union. Each is a part of that owner, whose variants it has and after which
 * it is named.
 */
public final class Parts {
  /** The annotations that make a type a declaration. */
  public static final List<String> ANNOTATIONS = List.of("K8sOutput", "K8sPatch", "K8sResource");

  private Parts() {}

  /** Whether the type has one of the annotations that generate classes. */
  public static boolean isAnnotated(TypeElement type) {
    return ANNOTATIONS.stream().anyMatch(annotation -> AnnotationView.has(type, annotation));
  }

  /** Whether the type is annotated or a part, and so stands for generated classes in a field. */
  public static boolean isDeclared(TypeElement type) {
    return isAnnotated(type) || ownerOf(type).isPresent();
  }

  /** Whether the type is a sealed interface. */
  public static boolean isUnion(TypeElement type) {
    return type.getKind() == ElementKind.INTERFACE && type.getModifiers().contains(Modifier.SEALED);
  }

  /** The declaration or part that the type is a part of. An annotated type has none. */
  public static Optional<TypeElement> ownerOf(TypeElement type) {
    if ((type.getKind() != ElementKind.INTERFACE && type.getKind() != ElementKind.RECORD)
        || isAnnotated(type)) {
      return Optional.empty();
    } else if (type.getEnclosingElement() instanceof TypeElement outer && isDeclared(outer)) {
      return Optional.of(outer);
    }
    return elements(type.getInterfaces()).stream()
        .filter(parent -> isUnion(parent) && isDeclared(parent))
        .findFirst();
  }

  /** The annotated declaration that the type is, or is at some depth a part of. */
  public static TypeElement rootOf(TypeElement type) {
    return ownerOf(type).map(Parts::rootOf).orElse(type);
  }

  /**
   * The parts of the declarations in one file that a declaration's fields reach. A nested type that
   * no field uses may be a plain parent or a helper, and gets no classes.
   */
  public static Set<TypeElement> reachedFrom(TypeElement declaration) {
    Set<TypeElement> parts = new LinkedHashSet<>();
    if (isUnion(declaration)
        || declaration.getNestingKind().isNested()
        || !ElementFilter.typesIn(declaration.getEnclosedElements()).isEmpty()) {
      addUsedBy(declaration, topLevel(declaration), parts);
    }
    return parts;
  }

  /**
   * A union's subtypes in the order of their declaration. Compilers do not keep that order where
   * there is no {@code permits} clause, so subtypes in one top-level type are sorted by position.
   */
  public static List<TypeElement> subtypesOf(TypeElement union) {
    List<TypeElement> subtypes = elements(union.getPermittedSubclasses());
    List<TypeElement> inFile = withNested(topLevel(union)).filter(subtypes::contains).toList();
    return inFile.size() == subtypes.size() ? inFile : subtypes;
  }

  private static Stream<TypeElement> withNested(TypeElement type) {
    return Stream.concat(
        Stream.of(type),
        ElementFilter.typesIn(type.getEnclosedElements()).stream().flatMap(Parts::withNested));
  }

  private static void addUsedBy(TypeElement type, TypeElement file, Set<TypeElement> parts) {
    if (isUnion(type)) {
      type.getPermittedSubclasses().forEach(subtype -> add(subtype, file, parts));
    }
    addUsedByFields(type, file, parts);
  }

  private static void addUsedByFields(TypeElement type, TypeElement file, Set<TypeElement> parts) {
    for (TypeMirror parent : type.getInterfaces()) {
      if (parent instanceof DeclaredType declared && parent.getKind() == TypeKind.DECLARED) {
        declared.getTypeArguments().forEach(argument -> add(argument, file, parts));
        addUsedByFields((TypeElement) declared.asElement(), file, parts);
      }
    }
    for (Element member : type.getEnclosedElements()) {
      if (member.getKind() == ElementKind.RECORD_COMPONENT) {
        add(member.asType(), file, parts);
      } else if (member instanceof ExecutableElement method
          && method.getModifiers().contains(Modifier.ABSTRACT)) {
        add(method.getReturnType(), file, parts);
      }
    }
  }

  private static void add(TypeMirror used, TypeElement file, Set<TypeElement> parts) {
    if (used instanceof DeclaredType declared) {
      declared.getTypeArguments().forEach(argument -> add(argument, file, parts));
      if (used.getKind() == TypeKind.DECLARED
          && declared.asElement() instanceof TypeElement type
          && ownerOf(type).isPresent()
          && topLevel(rootOf(type)).equals(file)
          && parts.add(type)) {
        addUsedBy(type, file, parts);
      }
    }
  }

  private static TypeElement topLevel(TypeElement type) {
    return type.getEnclosingElement() instanceof TypeElement outer ? topLevel(outer) : type;
  }

  private static List<TypeElement> elements(List<? extends TypeMirror> types) {
    return types.stream()
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(type -> (TypeElement) ((DeclaredType) type).asElement())
        .toList();
  }
}
