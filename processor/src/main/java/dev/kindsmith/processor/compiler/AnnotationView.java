package dev.kindsmith.processor.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;

/** The values written in one use of an annotation. The annotation's class is never loaded. */
public final class AnnotationView {
  /** The package of Kindsmith's annotations. */
  public static final String PACKAGE = "dev.kindsmith.annotation";

  /** The one annotation of another library that is read. */
  public static final String JSON_PROPERTY = "com.fasterxml.jackson.annotation.JsonProperty";

  private final Map<String, Object> values = new HashMap<>();

  private AnnotationView(AnnotationMirror mirror) {
    mirror
        .getElementValues()
        .forEach(
            (member, value) -> values.put(member.getSimpleName().toString(), value.getValue()));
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
        return Optional.of(new AnnotationView(mirror));
      }
    }
    return Optional.empty();
  }

  /** Every use of one of Kindsmith's repeatable annotations on the element, in order. */
  public static List<AnnotationView> findAll(Element element, String simpleName) {
    return Stream.concat(
            find(element, simpleName).stream(),
            find(element, simpleName + ".List").stream()
                .flatMap(uses -> uses.annotations("value").stream()))
        .toList();
  }

  /** Whether the element has one of Kindsmith's annotations. */
  public static boolean has(Element element, String simpleName) {
    return find(element, simpleName).isPresent();
  }

  /**
   * Whether some annotation that is read on the element uses a constant or class that is not there.
   */
  public static boolean hasUnresolvedValue(Element element) {
    for (AnnotationMirror mirror : element.getAnnotationMirrors()) {
      String name = mirror.getAnnotationType().toString();
      if ((name.startsWith(PACKAGE) || name.equals(JSON_PROPERTY))
          && new AnnotationView(mirror).isUnresolved()) {
        return true;
      }
    }
    return false;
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
    Stream<?> items =
        value instanceof List<?> list
            ? list.stream().map(item -> ((AnnotationValue) item).getValue())
            : Stream.ofNullable(value);
    return items.filter(type::isInstance).map(type::cast).toList();
  }

  /** The annotations nested in a member. */
  public List<AnnotationView> annotations(String member) {
    return list(member, AnnotationMirror.class).stream().map(AnnotationView::new).toList();
  }

  /** The names of the members that were written. */
  public Set<String> members() {
    return new TreeSet<>(values.keySet());
  }

  /** The members by name, as plain JSON values. A class is its qualified name. */
  public Map<String, Object> plainValues() {
    Map<String, Object> plain = new TreeMap<>();
    values.forEach((member, value) -> plain.put(member, plain(value)));
    return plain;
  }

  private static Object plain(Object value) {
    if (value instanceof List<?> items) {
      return items.stream().map(item -> plain(((AnnotationValue) item).getValue())).toList();
    } else if (value instanceof AnnotationMirror nested) {
      return new AnnotationView(nested).plainValues();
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
