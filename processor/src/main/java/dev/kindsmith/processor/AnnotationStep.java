package dev.kindsmith.processor;

import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Origin;
import java.util.List;
import javax.lang.model.element.Element;

/**
 * A step that takes each use of one annotation by itself, once the classes that the annotation
 * names are known.
 */
abstract class AnnotationStep implements Step {
  final Compilation compilation;
  final Catalog catalog;
  private final String annotation;
  private final Message unresolved;

  /**
   * @param annotation its simple name
   * @param unresolved the error for a class or a constant in it that never appears
   */
  AnnotationStep(Compilation compilation, Catalog catalog, String annotation, Message unresolved) {
    this.compilation = compilation;
    this.catalog = catalog;
    this.annotation = annotation;
    this.unresolved = unresolved;
  }

  /** Whether the build has the libraries that the step's output needs. If not, reports why. */
  abstract boolean isSupported(Origin origin);

  /** Writes or refuses what one use asks for. Returns false to be asked again in the next round. */
  abstract boolean finish(Origin origin, AnnotationView use, boolean isLastRound);

  /**
   * Whether the name of a class is another's. A class that extends the base is from an earlier
   * build of this step.
   */
  final boolean isTaken(String className, String base) {
    return catalog.claimant(className).isPresent()
        || compilation
            .findType(className)
            .filter(type -> !type.getSuperclass().toString().startsWith(base))
            .isPresent();
  }

  @Override
  public final List<String> annotations() {
    return List.of(annotation);
  }

  @Override
  public final List<Origin> process(List<Origin> annotated, boolean isLastRound) {
    return annotated.stream()
        .filter(origin -> isSupported(origin) && mustWait(origin, isLastRound))
        .toList();
  }

  private boolean mustWait(Origin origin, boolean isLastRound) {
    Element element = compilation.element(origin);
    AnnotationView use = AnnotationView.find(element, annotation).orElseThrow();
    if (use.isUnresolved()) {
      if (isLastRound) {
        compilation.report(unresolved.at(origin));
      }
      return true;
    }
    String packageName = compilation.packageOf(element);
    return (!isLastRound && use.classes().anyMatch(named -> catalog.willHide(packageName, named)))
        || !finish(
            origin, use.withClasses(named -> catalog.meantBy(packageName, named)), isLastRound);
  }
}
