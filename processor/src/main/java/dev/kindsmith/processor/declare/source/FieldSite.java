package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.compiler.AnnotationView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/**
 * One place where a field is written: an interface's method, or a record's component.
 *
 * @param method for a component, its accessor
 * @param hasBody whether it is a default method, or one that a record spells out
 * @param levels the annotations on the field itself, then those on the items of its list or map,
 *     and so on inwards. {@code Optional} is no level
 * @param onKeys the annotations on the keys of its maps
 */
public record FieldSite(
    ExecutableElement method,
    boolean hasBody,
    List<List<AnnotationView>> levels,
    List<AnnotationView> onKeys) {
  /**
   * Reads the annotations on a method and inside its return type.
   *
   * @param others a component's other elements, which get the annotations that a method cannot have
   * @param hidden the type annotations that only the class file shows, by path
   */
  static FieldSite of(
      ExecutableElement method,
      boolean hasBody,
      List<Element> others,
      ScopedType scope,
      Map<String, List<AnnotationView>> hidden) {
    FieldSite site = new FieldSite(method, hasBody, new ArrayList<>(), new ArrayList<>());
    site.levels.add(AnnotationView.allOn(method));
    others.forEach(other -> addNew(AnnotationView.allOn(other), site.levels.get(0)));
    site.addInside(method.getReturnType(), scope, hidden, "", 0);
    return site;
  }

  /** The interface or record that it is in. */
  public TypeElement owner() {
    return (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
  }

  private void addInside(
      TypeMirror written,
      ScopedType scope,
      Map<String, List<AnnotationView>> hidden,
      String path,
      int level) {
    if (level == levels.size()) {
      levels.add(new ArrayList<>());
    }
    addOn(written, hidden.get(path), levels.get(level));
    ScopedType type = scope.sibling(written);
    if (written.getKind() == TypeKind.TYPEVAR && type.kind() != TypeKind.TYPEVAR) {
      addInside(type.mirror(), type, Map.of(), "", level);
    } else if (written.getKind() == TypeKind.ARRAY) {
      // Java puts the annotation of "@Nullable byte[]" on byte, where it could mean nothing else.
      addOn(((ArrayType) written).getComponentType(), hidden.get(path + "["), levels.get(level));
    } else if (written instanceof DeclaredType declared && !declared.getTypeArguments().isEmpty()) {
      List<? extends TypeMirror> arguments = declared.getTypeArguments();
      int last = arguments.size() - 1;
      if (last > 0) {
        addOn(arguments.get(0), hidden.get(path + 0), onKeys);
      }
      addInside(
          arguments.get(last),
          scope,
          hidden,
          path + last,
          type.qualifiedName().equals("java.util.Optional") ? level : level + 1);
    }
  }

  private static void addOn(
      TypeMirror type, @Nullable List<AnnotationView> hidden, List<AnnotationView> level) {
    addNew(hidden == null ? AnnotationView.allOn(type) : hidden, level);
  }

  /** An annotation that suits both a method and a type is written once, and shown on both. */
  private static void addNew(List<AnnotationView> more, List<AnnotationView> level) {
    if (!more.isEmpty()) {
      Set<String> shown = level.stream().map(FieldSite::text).collect(Collectors.toSet());
      more.stream().filter(annotation -> !shown.contains(text(annotation))).forEach(level::add);
    }
  }

  private static String text(AnnotationView annotation) {
    return annotation.name() + annotation.plainValues();
  }
}
