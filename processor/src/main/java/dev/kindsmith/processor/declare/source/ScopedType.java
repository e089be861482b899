package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.compiler.CompilerQuirks;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A type as written, with what its interface's type variables stand for. Substituting here, not
 * with {@code Types.asMemberOf}, works alike in every compiler and on types that are unresolved.
 *
 * @param packageName of the source in which the type was written
 */
public record ScopedType(TypeMirror mirror, Map<String, ScopedType> variables, String packageName) {
  /** This type, or for a variable what it is bound to. */
  ScopedType resolved() {
    ScopedType bound =
        mirror instanceof javax.lang.model.type.TypeVariable variable
            ? variables.get(variable.asElement().getSimpleName().toString())
            : null;
    return bound == null ? this : bound.resolved();
  }

  public TypeKind kind() {
    return CompilerQuirks.kindOf(mirror);
  }

  /** The class or interface of a type that is known to be declared. */
  public TypeElement element() {
    return (TypeElement) ((DeclaredType) mirror).asElement();
  }

  public List<ScopedType> arguments() {
    return mirror instanceof DeclaredType declared
        ? declared.getTypeArguments().stream().map(this::sibling).toList()
        : List.of();
  }

  /** Another type written in the same place. */
  public ScopedType sibling(TypeMirror other) {
    return new ScopedType(other, variables, packageName).resolved();
  }

  /** The name without type arguments or annotations. */
  public String qualifiedName() {
    if (mirror instanceof DeclaredType declared
        && declared.asElement() instanceof TypeElement type) {
      return type.getQualifiedName().toString();
    } else if (mirror instanceof ArrayType array) {
      return sibling(array.getComponentType()).qualifiedName() + "[]";
    } else if (mirror instanceof javax.lang.model.type.TypeVariable variable) {
      return variable.asElement().getSimpleName().toString();
    }
    return mirror.getKind().isPrimitive()
        ? mirror.getKind().name().toLowerCase(Locale.ROOT)
        : mirror.toString();
  }

  /** The type without package names or annotations, for messages. */
  public String display() {
    String arguments =
        arguments().isEmpty()
            ? ""
            : arguments().stream()
                .map(ScopedType::display)
                .collect(Collectors.joining(", ", "<", ">"));
    return qualifiedName().replaceAll("\\b([a-z]\\w*\\.)+(?=[A-Z])", "") + arguments;
  }
}
