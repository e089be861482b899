package dev.kindsmith.processor;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.crd.Crd;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.declare.source.Parts;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;
import dev.kindsmith.processor.rules.RuleChecker;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;

/**
 * Has each CEL rule judged: those of a CRD when that is written, and in the last round those of the
 * declarations that no CRD holds.
 */
final class RuleStep implements Step {
  private final Compilation compilation;
  private final Catalog catalog;

  /** The output classes that some CRD of this compilation holds. */
  private final Set<String> inCrds = new HashSet<>();

  private final Map<String, Boolean> imported = new HashMap<>();

  RuleStep(Compilation compilation, Catalog catalog) {
    this.compilation = compilation;
    this.catalog = catalog;
  }

  /** Whether a server would take the rules of a CRD that is otherwise sound. */
  boolean accepts(Crd crd) {
    boolean accepted = true;
    for (CatalogType version : crd.versions()) {
      SchemaCursor top = SchemaCursor.root(version);
      if (top.reaches(place -> place.has(Facet.RULE))) {
        noteTypes(top);
        for (Problem problem :
            RuleChecker.ofVersion(
                version,
                type -> imported.computeIfAbsent(type.className(), this::isImported),
                crd.costlyUnions())) {
          report(problem, crd.origin());
          accepted &= problem.isWarning();
        }
      }
    }
    return accepted;
  }

  /**
   * A class from a jar does not say where it came from, but a declared one has its declaration
   * beside it.
   */
  private boolean isImported(String className) {
    return !catalog.isDeclaredHere(className)
        && compilation
            .findType(className)
            .filter(type -> declares(compilation.elements().getPackageOf(type), className))
            .isEmpty();
  }

  private boolean declares(Element scope, String className) {
    return ElementFilter.typesIn(scope.getEnclosedElements()).stream()
        .anyMatch(
            type ->
                (Parts.isDeclared(type) && catalog.namesOf(type).id().equals(className))
                    || declares(type, className));
  }

  private void noteTypes(SchemaCursor place) {
    ObjectType struct = place.struct();
    if (place.element() != null) {
      noteTypes(place.element());
    } else if (struct != null && inCrds.add(struct.className())) {
      place.fields().values().forEach(this::noteTypes);
    }
  }

  @Override
  public List<String> annotations() {
    return List.of();
  }

  @Override
  public List<Origin> process(List<Origin> annotated, boolean isLastRound) {
    if (isLastRound) {
      catalog.declarations().forEach(this::checkIfUnused);
    }
    return annotated;
  }

  private void checkIfUnused(String declaration) {
    catalog
        .find(declaration)
        .filter(model -> !inCrds.contains(model.names().id()) && hasOwnRule(model.schema()))
        .map(model -> CatalogType.of(model, catalog))
        .filter(type -> type.firstMissing().isEmpty())
        .ifPresent(
            type ->
                RuleChecker.ofUnusedType(type)
                    .forEach(problem -> report(problem, Origin.ofType(declaration))));
  }

  private static boolean hasOwnRule(TypeSchema schema) {
    boolean found = schema.facets().has(Facet.RULE);
    for (FieldSchema field : schema.fields()) {
      for (ValueType level = field.type(); level != null; level = level.element()) {
        found |= level.has(Facet.RULE);
      }
    }
    return found;
  }

  /** Reports on the rule's declaration, or on the fallback if that is not being compiled. */
  private void report(Problem problem, Origin fallback) {
    Origin place = problem.origin();
    compilation.report(
        problem.at(
            catalog
                .declarationOf(place.owner())
                .map(declaration -> new Origin(declaration, false, place.member(), place.rule()))
                .orElse(fallback)));
  }
}
