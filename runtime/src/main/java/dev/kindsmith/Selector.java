package dev.kindsmith;

import dev.kindsmith.internal.value.SelectorTerm;
import dev.kindsmith.internal.value.SelectorTerm.Test;
import dev.kindsmith.internal.value.SelectorText;
import dev.kindsmith.meta.v1.LabelSelector;
import dev.kindsmith.meta.v1.LabelSelectorRequirement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A label selector, which picks the same objects as it does on a server. Immutable. Two are equal
 * if they have the same terms, in any order and spelling.
 */
public final class Selector {
  private final List<SelectorTerm> terms;

  private Selector(List<SelectorTerm> terms) {
    this.terms =
        terms.stream()
            .distinct()
            .sorted(Comparator.comparing(SelectorTerm::key).thenComparing(SelectorTerm::toString))
            .toList();
  }

  /**
   * Reads a selector such as {@code app=web,tier in (a,b),!canary}. Blank text picks everything.
   *
   * @throws IllegalArgumentException if a server would refuse it
   */
  public static Selector parse(String text) {
    return new Selector(SelectorText.parse(text));
  }

  /**
   * The selector in an object's spec. One with no terms picks everything.
   *
   * @throws IllegalArgumentException if a server would refuse it
   */
  public static Selector of(LabelSelector selector) {
    List<SelectorTerm> terms = new ArrayList<>();
    selector
        .matchLabels()
        .forEach((key, value) -> terms.add(new SelectorTerm(key, Test.IN, List.of(value))));
    for (LabelSelectorRequirement term : selector.matchExpressions()) {
      terms.add(new SelectorTerm(term.key(), test(term.operator()), term.values()));
    }
    return new Selector(terms);
  }

  private static Test test(String operator) {
    return switch (operator) {
      case "In" -> Test.IN;
      case "NotIn" -> Test.NOT_IN;
      case "Exists" -> Test.EXISTS;
      case "DoesNotExist" -> Test.ABSENT;
      default ->
          throw new IllegalArgumentException(
              "A label selector's operator is In, NotIn, Exists or DoesNotExist, not \""
                  + operator
                  + "\".");
    };
  }

  /** Whether an object with these labels meets every term. */
  public boolean matches(Map<String, String> labels) {
    return terms.stream().allMatch(term -> term.matches(labels.get(term.key())));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Selector that && terms.equals(that.terms);
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The text that a server, {@code kubectl -l} and {@link #parse} take, sorted by key. */
  @Override
  public String toString() {
    return terms.stream().map(SelectorTerm::toString).collect(Collectors.joining(","));
  }
}
