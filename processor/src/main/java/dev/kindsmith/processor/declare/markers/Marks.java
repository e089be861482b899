package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.compiler.AnnotationView;
import java.util.List;

/**
 * The annotations on one type, constant or field, as Kindsmith's own: those of other libraries have
 * been {@linkplain ForeignAnnotations translated}.
 *
 * @param source the simple name of the type in which they are written
 * @param levels those on the element itself, then those on its items, and so on inwards
 */
public record Marks(String source, List<List<AnnotationView>> levels) {
  /** Each use of the annotation on the element itself. */
  public List<AnnotationView> all(String simpleName) {
    return levels.get(0).stream().filter(annotation -> annotation.is(simpleName)).toList();
  }

  /** Whether the element itself has the annotation. */
  public boolean has(String simpleName) {
    return !all(simpleName).isEmpty();
  }
}
