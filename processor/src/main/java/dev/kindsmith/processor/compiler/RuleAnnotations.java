package dev.kindsmith.processor.compiler;

import dev.kindsmith.common.schema.RemovalGuard;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Finds the annotation that a rule came from, which may be repeated, nested or inherited. */
final class RuleAnnotations {
  private RuleAnnotations() {}

  /** A place for a message. */
  record Found(Element element, @Nullable AnnotationMirror annotation) {}

  /**
   * The annotation with the expression; or else the nearest element that is being compiled.
   *
   * @param accessor empty for a rule on the type itself
   */
  static Found find(
      Compilation compilation, TypeElement declaration, String accessor, String expression) {
    if (declaration.getKind() == ElementKind.RECORD && !accessor.isEmpty()) {
      // The accessor that a record gets for free has the annotation, but no position.
      return new Found(
          compilation.element(
              Origin.ofType(declaration.getQualifiedName().toString()).member(accessor)),
          null);
    }
    List<Element> holders = new ArrayList<>();
    collect(compilation, declaration, accessor, holders);
    for (Element holder : holders) {
      for (AnnotationMirror annotation : holder.getAnnotationMirrors()) {
        AnnotationMirror found = search(annotation, expression);
        if (found != null) {
          return new Found(holder, found);
        }
      }
    }
    return new Found(holders.isEmpty() ? declaration : holders.get(0), null);
  }

  private static void collect(
      Compilation compilation, TypeElement type, String accessor, List<Element> holders) {
    if (!compilation.isCompiling(type)) {
      return;
    } else if (accessor.isEmpty()) {
      holders.add(type);
    }
    ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .filter(method -> isAccessor(method.getSimpleName().toString(), accessor))
        .forEach(holders::add);
    for (TypeMirror parent : type.getInterfaces()) {
      if (parent instanceof DeclaredType declared
          && declared.asElement() instanceof TypeElement inherited) {
        collect(compilation, inherited, accessor, holders);
      }
    }
  }

  /** With bean names, the field {@code image} is declared as {@code getImage()}. */
  private static boolean isAccessor(String method, String accessor) {
    return method.equals(accessor)
        || method.equalsIgnoreCase("get" + accessor)
        || method.equalsIgnoreCase("is" + accessor);
  }

  private static @Nullable AnnotationMirror search(AnnotationMirror annotation, String expression) {
    String name = annotation.getAnnotationType().toString();
    if (name.equals(AnnotationView.PACKAGE + ".Immutable")) {
      return RemovalGuard.isImmutability(expression) ? annotation : null;
    }
    for (Map.Entry<? extends Element, ? extends AnnotationValue> member :
        annotation.getElementValues().entrySet()) {
      Object value = member.getValue().getValue();
      if (name.equals(AnnotationView.PACKAGE + ".Rule")
          && member.getKey().getSimpleName().contentEquals("value")
          && value.toString().strip().equals(expression)) {
        return annotation;
      }
      for (Object item : value instanceof List<?> items ? items : List.of(member.getValue())) {
        AnnotationMirror found =
            ((AnnotationValue) item).getValue() instanceof AnnotationMirror nested
                ? search(nested, expression)
                : null;
        if (found != null) {
          return found;
        }
      }
    }
    return null;
  }
}
