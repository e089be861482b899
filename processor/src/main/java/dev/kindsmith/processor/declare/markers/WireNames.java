package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.DeclareWarning;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javax.lang.model.element.Element;

/** Reads the name in JSON that {@code @Wire} or {@code @JsonProperty} gives. */
public final class WireNames {
  private WireNames() {}

  /**
   * The name given to an enum constant, or to a method wherever it is written. Of several, ours
   * counts before Jackson's, and an override before its parent.
   */
  public static Optional<String> written(
      List<? extends Element> elements, Origin origin, Consumer<Problem> warnings) {
    List<String> names = new ArrayList<>();
    for (Element element : elements) {
      AnnotationView.findQualified(element, AnnotationView.JSON_PROPERTY)
          .map(property -> property.string("value"))
          .filter(name -> !name.isEmpty())
          .ifPresent(names::add);
    }
    for (Element element : elements) {
      AnnotationView.find(element, "Wire").ifPresent(wire -> names.add(wire.string("value")));
    }
    Optional<String> chosen = names.stream().reduce((earlier, later) -> later);
    for (String name : names) {
      if (!name.equals(chosen.orElseThrow())) {
        warnings.accept(
            DeclareWarning.TWO_WIRE_NAMES.at(
                origin, elements.get(0).getSimpleName(), name, chosen.orElseThrow()));
      }
    }
    return chosen;
  }
}
