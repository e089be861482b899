package dev.kindsmith.processor;

import dev.kindsmith.processor.compiler.Round;
import dev.kindsmith.processor.model.Origin;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * Gives a step its annotated elements, and gives it again those that it deferred. Only names are
 * kept, because a compiler makes new elements in each round.
 */
final class DeferringStep {
  private final Step step;
  private final Set<Origin> pending =
      new TreeSet<>(Comparator.comparing(Origin::owner).thenComparing(Origin::isPackage));

  DeferringStep(Step step) {
    this.step = step;
  }

  void process(Round round) {
    step.annotations().forEach(annotation -> pending.addAll(round.annotatedWith(annotation)));
    List<Origin> deferred = step.process(List.copyOf(pending), round.isLast());
    pending.clear();
    pending.addAll(deferred);
  }
}
