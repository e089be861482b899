package dev.kindsmith.processor.compiler;

import java.util.Set;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** One round of annotation processing. */
public final class Round {
  private final Set<? extends TypeElement> annotations;
  private final RoundEnvironment environment;

  Round(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    this.annotations = annotations;
    this.environment = environment;
  }

  /** The elements that are new in this round and have one of our annotations, by simple name. */
  public Set<? extends Element> annotatedWith(String simpleName) {
    for (TypeElement annotation : annotations) {
      if (annotation.getQualifiedName().contentEquals(AnnotationView.PACKAGE + "." + simpleName)) {
        return environment.getElementsAnnotatedWith(annotation);
      }
    }
    return Set.of();
  }

  /** Whether no more types will appear. */
  public boolean isLast() {
    return environment.processingOver();
  }
}
