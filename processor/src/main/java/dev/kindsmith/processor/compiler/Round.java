package dev.kindsmith.processor.compiler;

import dev.kindsmith.processor.model.Origin;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** One round of annotation processing. */
public final class Round {
  private final Set<? extends TypeElement> annotations;
  private final RoundEnvironment environment;

  Round(Set<? extends TypeElement> annotations, RoundEnvironment environment) {
    this.annotations = annotations;
    this.environment = environment;
  }

  /** The types and packages that are new in this round and have our annotation of this name. */
  public List<Origin> annotatedWith(String simpleName) {
    return annotations.stream()
        .filter(
            type ->
                type.getQualifiedName().contentEquals(AnnotationView.PACKAGE + "." + simpleName))
        .flatMap(type -> environment.getElementsAnnotatedWith(type).stream())
        .flatMap(
            element ->
                element instanceof PackageElement named
                    ? Stream.of(Origin.ofPackage(named.getQualifiedName().toString()))
                    : element instanceof TypeElement named
                        ? Stream.of(Origin.ofType(named.getQualifiedName().toString()))
                        : Stream.empty())
        .toList();
  }

  /** Whether no more types will appear. */
  public boolean isLast() {
    return environment.processingOver();
  }
}
