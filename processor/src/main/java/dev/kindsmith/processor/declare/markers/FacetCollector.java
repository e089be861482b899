package dev.kindsmith.processor.declare.markers;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.compiler.AnnotationView;
import dev.kindsmith.processor.declare.source.DeclareMessage;
import dev.kindsmith.processor.declare.source.Refusal;
import dev.kindsmith.processor.model.Origin;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Gathers what is said of one type or one level of a field, wherever that is written. So neither an
 * override nor the order of {@code extends} loses a marker, and two that disagree are an error.
 */
final class FacetCollector {
  private record Said(Facets facets, String source) {}

  private final String subject;
  private final Origin origin;
  private final Map<String, Said> bySetting = new HashMap<>();
  private final Map<String, String> ruleSources = new HashMap<>();
  private final List<String> rules = new ArrayList<>();
  private final Set<String> patterns = new LinkedHashSet<>();
  private Facets facets = Facets.NONE;

  FacetCollector(String subject, Origin origin) {
    this.subject = subject;
    this.origin = origin;
  }

  /**
   * Adds facets that are said together, such as a bound and whether it is exclusive.
   *
   * @param setting what messages call them
   * @param source the type in which they are written
   */
  void set(String setting, Facets said, String source) throws Refusal {
    Said earlier =
        said.keys().isEmpty() ? null : bySetting.putIfAbsent(setting, new Said(said, source));
    if (earlier != null && !earlier.facets.equals(said)) {
      throw new Refusal(
          earlier.source.equals(source)
              ? ConstraintMessage.GIVEN_TWICE.at(origin, subject, setting)
              : DeclareMessage.TWO_MARKERS.at(origin, subject, setting, earlier.source, source));
    }
    facets = facets.with(said);
  }

  void flag(Facet flag) {
    facets = facets.with(flag);
  }

  void size(AnnotationView size, String source) throws Refusal {
    for (Facet limit : List.of(Facet.MIN_SIZE, Facet.MAX_SIZE)) {
      String member = limit == Facet.MIN_SIZE ? "min" : "max";
      set(
          "@Size(" + member + ")",
          Facets.NONE.with(
              limit, size.value(member, Number.class).map(Number::toString).stream().toList()),
          source);
    }
  }

  /** One type may give several patterns, which must all match. Another may only repeat one. */
  void pattern(String pattern, String source) throws Refusal {
    Said earlier = bySetting.get("@Pattern");
    if (earlier == null || (!earlier.source.equals(source) && !patterns.contains(pattern))) {
      set("@Pattern", Facets.NONE.with(Facet.PATTERN, pattern), source);
    }
    patterns.add(pattern);
  }

  /**
   * An override may repeat a rule. One that a single type has twice is kept for the rules' check.
   */
  void rules(List<AnnotationView> annotations, String source) {
    CelRules.on(annotations).stream()
        .filter(rule -> ruleSources.computeIfAbsent(rule, unused -> source).equals(source))
        .forEach(rules::add);
    annotations.stream()
        .filter(use -> use.is("Immutable"))
        .forEach(use -> facets = facets.with(Facet.IMMUTABLE, CelRules.immutableMessage(use)));
  }

  /**
   * All that was said.
   *
   * @param isNeverEmpty whether the least size is 1, unless a larger one was given
   * @param impliedPatterns those that must match besides the ones that were given
   */
  Facets result(boolean isNeverEmpty, List<String> impliedPatterns) {
    Facets all = facets.with(Facet.RULE, rules);
    if (isNeverEmpty && Objects.requireNonNullElse(all.get(Facet.MIN_SIZE), "0").equals("0")) {
      all = all.with(Facet.MIN_SIZE, "1");
    }
    List<String> wanted =
        Stream.concat(patterns.stream(), impliedPatterns.stream()).distinct().toList();
    if (wanted.size() > 1) {
      // A schema has room for one pattern.
      List<Map<String, String>> others =
          wanted.stream().skip(1).map(pattern -> Map.of("pattern", pattern)).toList();
      all = all.with(Facet.COMBINATORS, JsonText.write(Map.of("allOf", others)));
    }
    return wanted.isEmpty() ? all : all.with(Facet.PATTERN, wanted.get(0));
  }
}
