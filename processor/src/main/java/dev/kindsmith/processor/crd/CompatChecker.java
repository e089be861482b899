package dev.kindsmith.processor.crd;

import dev.kindsmith.common.compat.Breakage;
import dev.kindsmith.common.compat.CrdComparison;
import dev.kindsmith.common.compat.CrdFiles;
import dev.kindsmith.common.compat.Harm;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.importer.reading.SchemaFiles;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Judges a sound CRD against its baseline, and its versions against each other. */
public final class CompatChecker {
  private static final int MOST_PATHS_NAMED = 20;

  private final Crd crd;
  private final Function<String, Optional<Origin>> declarations;
  private final List<Problem> problems = new ArrayList<>();

  private CompatChecker(Crd crd, Function<String, Optional<Origin>> declarations) {
    this.crd = crd;
    this.declarations = declarations;
  }

  /**
   * The errors.
   *
   * @param files where to look for the baseline; asked only if there is one
   * @param declarations gives the declaration of an output class, if it is being compiled
   */
  public static List<Problem> problems(
      Crd crd, Supplier<SchemaFiles> files, Function<String, Optional<Origin>> declarations) {
    CompatChecker check = new CompatChecker(crd, declarations);
    String baseline = crd.settings().text("baseline");
    if (!baseline.isEmpty()) {
      check.compareWith(baseline, files.get());
    } else if (!crd.settings().texts("acceptBreaking").isEmpty()) {
      check.problems.add(CompatMessage.NO_BASELINE.at(crd.origin()));
    }
    if (crd.versions().size() > 1 && check.problems.isEmpty()) {
      CrdComparison.unconverted(CrdFile.tree(crd)).forEach(check::refuseDifferences);
    }
    return check.problems;
  }

  private void refuseDifferences(String version, Set<String> paths) {
    String named =
        paths.stream()
            .limit(MOST_PATHS_NAMED)
            .map(path -> path.equals(".") ? "the top" : path)
            .collect(Collectors.joining(", "));
    int others = paths.size() - MOST_PATHS_NAMED;
    problems.add(
        CompatMessage.UNCONVERTED.at(
            crd.origin(),
            version,
            crd.fact(Facet.VERSION),
            others > 0 ? named + " and " + others + " more" : named));
  }

  private void compareWith(String baseline, SchemaFiles files) {
    List<Breakage> breakages;
    try {
      CrdFiles released = new CrdFiles();
      Optional<String> failure = files.tryRead(baseline, released::add);
      if (failure.isPresent()) {
        throw new CrdFiles.Unusable(failure.get());
      }
      Map<String, Object> now = CrdFile.tree(crd);
      Map<?, ?> old =
          released
              .closestTo(now)
              .orElseThrow(
                  () ->
                      new CrdFiles.Unusable(
                          "It has no CustomResourceDefinition for " + crd.name() + "."));
      breakages = new ArrayList<>(CrdComparison.breakages(old, now));
      Set<String> reported = breakages.stream().map(Breakage::pathText).collect(Collectors.toSet());
      FreeFormComparison.breakages(old, crd).stream()
          .filter(change -> !reported.contains(change.pathText()))
          .forEach(breakages::add);
    } catch (CrdFiles.Unusable unusable) {
      problems.add(CompatMessage.BAD_BASELINE.at(crd.origin(), baseline, unusable.getMessage()));
      return;
    }
    List<String> accepted = crd.settings().texts("acceptBreaking");
    List<Breakage> open =
        breakages.stream()
            .filter(change -> accepted.stream().noneMatch(change::isNamedBy))
            .toList();
    open.forEach(this::report);
    for (String entry : accepted) {
      if (breakages.stream().noneMatch(change -> change.isNamedBy(entry))) {
        String nearest = Spelling.nearest(entry, open.stream().map(Breakage::pathText).toList());
        String subtree = entry + Breakage.SUBTREE;
        String meant =
            open.stream().anyMatch(change -> change.isNamedBy(subtree)) ? subtree : nearest;
        String advice = meant == null ? "Remove it." : "Did you mean \"" + meant + "\"?";
        problems.add(CompatMessage.NOTHING_ACCEPTED.at(crd.origin(), entry, advice));
      }
    }
  }

  private void report(Breakage change) {
    problems.add(
        CompatMessage.BREAKING.at(
            originOf(change),
            change.description(),
            change.harm().explanation(),
            JsonText.write(change.pathText())));
  }

  /**
   * The member at the end of the path, or the type that lost it or holds the rule. Inside a class
   * that is not being compiled, it is the last member on the way there.
   */
  private Origin originOf(Breakage change) {
    CatalogType version =
        crd.versions().stream()
            .filter(type -> Crd.fact(type, Facet.VERSION).equals(change.version()))
            .findFirst()
            .orElse(crd.versions().get(0));
    Origin origin = declarations.apply(version.className()).orElse(crd.origin());
    if (!change.inSchema()) {
      return origin;
    }
    SchemaCursor place = SchemaCursor.root(version);
    for (Object step : change.path().steps()) {
      place = innermost(place);
      ObjectType struct = place.struct();
      if (struct == null) {
        return origin;
      }
      FieldSchema field = struct.schema().field(step.toString());
      origin =
          declarations
              .apply(struct.className())
              .map(type -> field == null ? type : type.member(field.javaName()))
              .orElse(origin);
      place = place.child(step.toString());
    }
    ObjectType struct = innermost(place).struct();
    boolean isRuleOfType =
        change.harm() == Harm.RULE
            && struct != null
            && struct.schema().facets().all(Facet.RULE).stream()
                .anyMatch(
                    rule -> change.change().contains(JsonText.write(CelRule.parse(rule).rule())));
    return struct != null && isRuleOfType
        ? declarations.apply(struct.className()).orElse(origin)
        : origin;
  }

  private static SchemaCursor innermost(SchemaCursor place) {
    SchemaCursor element = place.element();
    return element == null ? place : innermost(element);
  }
}
