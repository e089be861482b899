package dev.kindsmith.processor.rules;

import dev.kindsmith.cel.CelEngine;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.admit.Checker;
import dev.kindsmith.common.admit.OneOf;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Judges the rules of one version of a CRD: that they compile, their cost, and the defaults. */
public final class RuleChecker {
  private static final long RULE_LIMIT = 10_000_000;
  private static final long TOTAL_LIMIT = 100_000_000;

  private final List<Problem> problems = new ArrayList<>();
  private final RuleCompiler compiler;
  private final Predicate<ObjectType> isImported;
  private final List<Expense> expenses = new ArrayList<>();
  private final Set<SchemaCursor> defaulted = new LinkedHashSet<>();
  private final Map<SchemaCursor, Boolean> hasRules = new HashMap<>();

  private RuleChecker(Predicate<ObjectType> isImported) {
    this.isImported = isImported;
    this.compiler = new RuleCompiler(isImported, problems::add);
  }

  /**
   * The problems of a version whose schema is structural.
   *
   * @param isImported which types' rules are not judged. They still count towards the costs
   * @param costlyUnions gains the places whose unions must be written as {@code oneOf}
   */
  public static List<Problem> ofVersion(
      ObjectType version, Predicate<ObjectType> isImported, Set<SchemaCursor> costlyUnions) {
    RuleChecker checker = new RuleChecker(isImported);
    checker.visit(SchemaCursor.root(version), List.of());
    checker.setCostlyUnionsAside(costlyUnions);
    checker.checkCosts(version);
    if (checker.problems.stream().allMatch(Problem::isWarning)) {
      checker.defaulted.forEach(checker::checkDefault);
    }
    return checker.problems;
  }

  /** The problems of the rules written on a type that is in no CRD here, and so has no cost yet. */
  public static List<Problem> ofUnusedType(ObjectType type) {
    List<Problem> problems = new ArrayList<>();
    RuleCompiler compiler = new RuleCompiler(any -> false, problems::add);
    SchemaCursor top = SchemaCursor.root(type);
    compiler.compile(top);
    for (SchemaCursor field : top.fields().values()) {
      for (SchemaCursor place = field; place != null; place = place.element()) {
        compiler.compile(
            place,
            place.requireType().facets().all(Facet.RULE).stream().map(CelRule::parse).toList());
      }
    }
    return problems;
  }

  private void visit(SchemaCursor place, List<RuleType> around) {
    if (!hasRules.computeIfAbsent(place, unused -> place.reaches(inner -> inner.has(Facet.RULE)))) {
      return;
    }
    for (Expense part : compiler.compile(place)) {
      boolean repeats = part.part().equals("rule");
      expenses.add(
          new Expense(
              part.holder(),
              part.rule(),
              part.part(),
              part.expression(),
              part.self(),
              repeats ? around : List.of()));
    }
    // A server does not look at the defaults inside a map's values.
    if (place.defaultValue() != null
        && around.stream().noneMatch(outer -> outer.place().is(ValueKind.MAP))) {
      defaulted.add(place);
    }
    SchemaCursor element = place.element();
    if (element != null) {
      visit(element, Stream.concat(around.stream(), Stream.of(RuleType.of(place))).toList());
    }
    place.fields().values().forEach(field -> visit(field, around));
  }

  /** A union costs nothing as a {@code oneOf}, but a server then words its refusal less well. */
  private void setCostlyUnionsAside(Set<SchemaCursor> costly) {
    List<Expense> unions =
        expenses.stream()
            .filter(expense -> OneOf.asCombinator(expense.rule(), expense.self().place()) != null)
            .sorted(Comparator.comparingLong(expense -> -expense.cost(RuleType::bound)))
            .toList();
    double total =
        expenses.stream().mapToDouble(expense -> (double) expense.cost(RuleType::bound)).sum();
    for (Expense union : unions) {
      long cost = union.cost(RuleType::bound);
      if (cost > RULE_LIMIT || total > TOTAL_LIMIT) {
        costly.add(union.self().place());
        total -= (double) cost;
      }
    }
    expenses.removeIf(
        expense ->
            costly.contains(expense.self().place())
                && OneOf.asCombinator(expense.rule(), expense.self().place()) != null);
  }

  private void checkCosts(ObjectType version) {
    List<Expense> affordable = new ArrayList<>();
    for (Expense expense : expenses) {
      long cost = expense.cost(RuleType::bound);
      if (cost <= RULE_LIMIT) {
        affordable.add(expense);
      } else {
        Holder holder = expense.holder();
        String cure = BoundAdvice.of(List.of(expense), RULE_LIMIT, isImported);
        problems.add(
            holder.problem(
                RuleMessage.COST,
                expense.rule().rule(),
                expense.part(),
                holder.name(),
                expense.text(),
                figure(cost),
                isImported.test(holder.type()) ? cure + RuleMessage.IMPORTED_CURE : cure));
      }
    }
    long total = Expense.total(affordable, RuleType::bound);
    if (total > TOTAL_LIMIT) {
      Expense dearest =
          Collections.max(
              affordable,
              Comparator.comparing((Expense expense) -> !isImported.test(expense.holder().type()))
                  .thenComparingLong(expense -> expense.cost(RuleType::bound)));
      Holder holder = dearest.holder();
      problems.add(
          holder.problem(
              RuleMessage.TOTAL_COST,
              dearest.rule().rule(),
              version.name(),
              figure(total),
              holder.name(),
              BoundAdvice.of(affordable, TOTAL_LIMIT, isImported)));
    }
  }

  /** A server runs the rules on a default twice: as a new value, and as one that stays. */
  private void checkDefault(SchemaCursor place) {
    Holder holder = Holder.ofField(place);
    Object value = Objects.requireNonNull(place.defaultValue());
    if (holder == null || isImported.test(holder.type())) {
      return;
    }
    CelEngine engine = new CelEngine();
    Stream.of(Checker.ofDefault(place, value).sites(), Checker.sitesOfKeptDefault(place, value))
        .flatMap(sites -> engine.run(sites).findings().stream())
        .findFirst()
        .ifPresent(
            why -> problems.add(holder.problem(RuleMessage.DEFAULT, "", holder.name(), why)));
  }

  private static String figure(long cost) {
    return cost > 1e15 ? "unbounded" : String.format(Locale.ROOT, "%,d", cost);
  }
}
