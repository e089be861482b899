package dev.kindsmith.processor.compiler;

import dev.kindsmith.common.classfile.ClassFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.AnnotatedConstruct;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;

/**
 * One use of an annotation, with the values that were written. Its class is never loaded.
 *
 * @param name the annotation's qualified name
 * @param values texts, numbers, booleans, class literals as TypeMirrors, nested annotations and
 *     lists of those. An enum's constant is its name
 */
public record AnnotationView(String name, Map<String, Object> values) {
  /** The package of Kindsmith's annotations. */
  public static final String PACKAGE = "dev.kindsmith.annotation";

  /** A use of one of Kindsmith's annotations, by simple name. */
  public static AnnotationView ours(String simpleName, Map<String, Object> values) {
    return new AnnotationView(PACKAGE + "." + simpleName, values);
  }

  /** One of Kindsmith's annotations on the element, by simple name. */
  public static Optional<AnnotationView> find(Element element, String simpleName) {
    return findQualified(element, PACKAGE + "." + simpleName);
  }

  /** Any annotation on the element, by qualified name. */
  public static Optional<AnnotationView> findQualified(Element element, String qualifiedName) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      if (mirror.getAnnotationType().asElement() instanceof TypeElement type
          && type.getQualifiedName().contentEquals(qualifiedName)) {
        return Optional.of(of(mirror));
      }
    }
    return Optional.empty();
  }

  /** Every annotation on an element or a type, with each use of a repeated one by itself. */
  public static List<AnnotationView> allOn(AnnotatedConstruct annotated) {
    List<AnnotationView> all = new ArrayList<>();
    annotated.getAnnotationMirrors().forEach(mirror -> all.addAll(of(mirror).uses()));
    return all;
  }

  /** Whether the element has one of Kindsmith's annotations. */
  public static boolean has(Element element, String simpleName) {
    return find(element, simpleName).isPresent();
  }

  private static AnnotationView of(AnnotationMirror mirror) {
    Map<String, Object> values = new HashMap<>();
    mirror
        .getElementValues()
        .forEach((member, value) -> values.put(member.getSimpleName().toString(), unwrap(value)));
    return new AnnotationView(
        ((TypeElement) mirror.getAnnotationType().asElement()).getQualifiedName().toString(),
        values);
  }

  static AnnotationView of(ClassFile.Annotation stored) {
    Map<String, Object> values = new HashMap<>(stored.values());
    values.replaceAll((member, value) -> unwrap(value));
    return new AnnotationView(stored.type(), values);
  }

  private static Object unwrap(Object value) {
    // In javac a nested annotation is an AnnotationValue too, and is its own value.
    if (value instanceof AnnotationMirror nested) {
      return of(nested);
    } else if (value instanceof AnnotationValue wrapped) {
      return unwrap(wrapped.getValue());
    } else if (value instanceof ClassFile.Annotation nested) {
      return of(nested);
    } else if (value instanceof List<?> items) {
      return items.stream().map(AnnotationView::unwrap).toList();
    }
    return value instanceof VariableElement constant ? constant.getSimpleName().toString() : value;
  }

  /** This one; or, if it only holds the uses of a repeated annotation, those. */
  List<AnnotationView> uses() {
    return name.endsWith(".List") || name.endsWith(".ValidationRules")
        ? annotations("value")
        : List.of(this);
  }

  /** The last part of the annotation's name. */
  public String simpleName() {
    return name.substring(name.lastIndexOf('.') + 1);
  }

  /** Whether this is the one of Kindsmith's annotations that has the simple name. */
  public boolean is(String simpleName) {
    return name.startsWith(PACKAGE) && simpleName().equals(simpleName);
  }

  /** The member's value, if it was written and has this class: String, Boolean, Long and so on. */
  public <T> Optional<T> value(String member, Class<T> type) {
    return Optional.ofNullable(values.get(member)).filter(type::isInstance).map(type::cast);
  }

  /** A string member, or empty text. */
  public String string(String member) {
    return value(member, String.class).orElse("");
  }

  /** The items of an array member that have this class. Class literals are TypeMirrors. */
  public <T> List<T> list(String member, Class<T> type) {
    Object value = values.get(member);
    Stream<?> items = value instanceof List<?> list ? list.stream() : Stream.ofNullable(value);
    return items.filter(type::isInstance).map(type::cast).toList();
  }

  /** The annotations nested in a member. */
  public List<AnnotationView> annotations(String member) {
    return list(member, AnnotationView.class);
  }

  /** The members by name, as plain JSON values. A class is its qualified name. */
  public Map<String, Object> plainValues() {
    Map<String, Object> plain = new TreeMap<>();
    values.forEach((member, value) -> plain.put(member, plain(value)));
    return plain;
  }

  private static Object plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(AnnotationView::plain).toList();
    } else if (value instanceof AnnotationView nested) {
      return nested.plainValues();
    } else if (value instanceof DeclaredType type
        && type.asElement() instanceof TypeElement named) {
      return named.getQualifiedName().toString();
    }
    return value instanceof Number || value instanceof Boolean ? value : value.toString();
  }

  /** Whether this annotation uses a constant or class that is not there. */
  public boolean isUnresolved() {
    return values.keySet().stream()
        .anyMatch(
            member ->
                list(member, Object.class).stream().anyMatch(CompilerQuirks::isErrorValue)
                    || annotations(member).stream().anyMatch(AnnotationView::isUnresolved));
  }

  /** A copy in which each class that this annotation, or one nested in it, names is replaced. */
  public AnnotationView withClasses(UnaryOperator<TypeElement> replacement) {
    Map<String, Object> replaced = new HashMap<>(values);
    replaced.replaceAll((member, value) -> withClasses(value, replacement));
    return new AnnotationView(name, replaced);
  }

  private static Object withClasses(Object value, UnaryOperator<TypeElement> replacement) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> withClasses(item, replacement)).toList();
    } else if (value instanceof DeclaredType type) {
      return replacement.apply((TypeElement) type.asElement()).asType();
    }
    return value instanceof AnnotationView nested ? nested.withClasses(replacement) : value;
  }

  /** The classes that this annotation, and those nested in it, name. */
  public Stream<TypeElement> classes() {
    return values.keySet().stream()
        .flatMap(
            member ->
                Stream.concat(
                    list(member, DeclaredType.class).stream()
                        .map(type -> (TypeElement) type.asElement()),
                    annotations(member).stream().flatMap(AnnotationView::classes)));
  }
}
