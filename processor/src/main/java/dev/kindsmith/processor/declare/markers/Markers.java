package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.compiler.AnnotationView;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Turns the annotations that mark how a field is shown and merged into facets. */
public final class Markers {
  private Markers() {}

  public static Facets onType(TypeElement type) {
    return flag(type, "Atomic", Facet.ATOMIC);
  }

  static Facets onField(ExecutableElement method) {
    Facets facets =
        flag(method, "ReadOnly", Facet.READ_ONLY)
            .with(flag(method, "Sensitive", Facet.SENSITIVE))
            .with(flag(method, "Atomic", Facet.ATOMIC))
            .with(flag(method, "RetainKeys", Facet.RETAIN_KEYS));
    if (AnnotationView.has(method, "ListSet")) {
      facets = facets.with(Facet.LIST_SET).with(Facet.MERGE);
    }
    Optional<AnnotationView> listKeys = AnnotationView.find(method, "ListKeys");
    if (listKeys.isPresent()) {
      List<String> keys = listKeys.get().list("value", String.class);
      facets =
          facets
              .with(Facet.MERGE)
              .with(Facet.LIST_KEY, keys)
              .with(Facet.MERGE_KEY, keys.isEmpty() ? "" : keys.get(0));
    }
    return facets;
  }

  private static Facets flag(Element element, String annotation, Facet facet) {
    return AnnotationView.has(element, annotation) ? Facets.NONE.with(facet) : Facets.NONE;
  }
}
