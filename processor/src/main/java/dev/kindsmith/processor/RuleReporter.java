package dev.kindsmith.processor;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.FieldSchema;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.TypeSchema;
import dev.kindsmith.common.schema.ValueType;
import dev.kindsmith.processor.compiler.AnnotationMessages;
import dev.kindsmith.processor.compiler.Compilation;
import dev.kindsmith.processor.compiler.Round;
import dev.kindsmith.processor.compiler.RuleAnnotations;
import dev.kindsmith.processor.crd.Crd;
import dev.kindsmith.processor.declare.Catalog;
import dev.kindsmith.processor.model.CatalogType;
import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.rules.RuleChecker;
import dev.kindsmith.processor.rules.RuleProblem;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Has each CEL rule judged, and prints what is wrong on the annotation that holds it. */
final class RuleReporter {
  private final Compilation compilation;
  private final Catalog catalog;
  private final Set<String> declarations = new TreeSet<>();

  /** The output classes that some CRD of this compilation holds. */
  private final Set<String> inCrds = new HashSet<>();

  private final Map<String, Boolean> imported = new HashMap<>();

  /** Each problem, with the place for it if its own type is not being compiled. */
  private final Map<RuleProblem, Origin> problems = new LinkedHashMap<>();

  RuleReporter(Compilation compilation, Catalog catalog) {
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
        for (RuleProblem problem :
            RuleChecker.ofVersion(
                version, type -> imported.computeIfAbsent(type.className(), this::isImported))) {
          problems.putIfAbsent(problem, crd.origin());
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
                (Catalog.isDeclaration(type) && catalog.namesOf(type).id().equals(className))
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

  void process(Round round) {
    for (String annotation : List.of("K8sOutput", "K8sPatch", "K8sResource")) {
      ElementFilter.typesIn(round.annotatedWith(annotation))
          .forEach(type -> declarations.add(type.getQualifiedName().toString()));
    }
    if (round.isLast()) {
      declarations.forEach(this::checkIfUnused);
      problems.forEach(this::print);
      problems.clear();
    }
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
                    .forEach(problem -> problems.putIfAbsent(problem, Origin.ofType(declaration))));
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

  private void print(RuleProblem problem, Origin fallback) {
    Optional<TypeElement> owner =
        catalog.declarationOf(problem.className()).flatMap(compilation::findType);
    RuleAnnotations.Found found =
        owner
            .map(
                type ->
                    RuleAnnotations.find(
                        compilation, type, problem.accessor(), problem.expression()))
            .orElseGet(() -> new RuleAnnotations.Found(compilation.element(fallback), null));
    if (!problem.isWarning() || !Compilation.isSuppressed(problem.tag(), found.element())) {
      Diagnostic.Kind kind = problem.isWarning() ? Diagnostic.Kind.WARNING : Diagnostic.Kind.ERROR;
      AnnotationMessages.print(
          compilation.environment(), kind, problem.text(), found.element(), found.annotation());
    }
  }
}
