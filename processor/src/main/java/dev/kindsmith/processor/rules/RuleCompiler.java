package dev.kindsmith.processor.rules;

import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.compile.Mistake;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.admit.RulePaths;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.schema.RemovalGuard;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.processor.model.Message;
import dev.kindsmith.processor.model.Problem;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Compiles the rules at one place after another, and collects what is wrong with them. */
final class RuleCompiler {
  private static final int MOST_MISTAKES = 3;

  private final Predicate<ObjectType> isImported;
  private final Consumer<Problem> report;
  private final Map<SchemaCursor, List<Expense>> compiled = new HashMap<>();

  RuleCompiler(Predicate<ObjectType> isImported, Consumer<Problem> report) {
    this.isImported = isImported;

    this.report = report;
  }

  /** The expressions at the place that compile, as if no list were around them. */
  List<Expense> compile(SchemaCursor place) {
    return compiled.computeIfAbsent(place, unused -> compile(place, place.rules()));
  }

  /** As {@link #compile(SchemaCursor)}, for some of the rules at the place. */
  List<Expense> compile(SchemaCursor place, List<CelRule> rules) {
    List<Expense> parts = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    for (CelRule rule : rules) {
      Holder holder = Holder.ofRule(place, rule);
      if (!seen.add(rule.rule()) && !isImported.test(holder.type())) {
        report.accept(
            holder.problem(RuleMessage.REPEATED, rule.rule(), holder.name(), rule.rule()));
      }
      if (!guardsUntypedField(place, rule)) {
        parts.addAll(compile(place, rule));
      }
    }
    return parts;
  }

  /**
   * {@code @Immutable} gives the field's owner a rule too. The error belongs on the field alone.
   */
  private static boolean guardsUntypedField(SchemaCursor place, CelRule rule) {
    RemovalGuard guard = RemovalGuard.in(rule.rule());
    SchemaCursor field = guard == null ? SchemaCursor.UNKNOWN : place.child(guard.field());
    return field.has(Facet.RULE) && !RuleType.of(field).isVisible();
  }

  private List<Expense> compile(SchemaCursor place, CelRule rule) {
    RuleType self = RuleType.of(place);
    Holder holder = Holder.ofRule(place, rule);
    if (!self.isVisible()) {
      report(holder, rule, RuleMessage.UNTYPED, holder.name());
      return List.of();
    }
    List<Expense> parts = new ArrayList<>();
    Expression test = Expression.ofRule(self, rule);
    parts.add(new Expense(holder, rule, "rule", test, self, List.of()));
    Expression message = Expression.ofMessage(self, rule);
    if (message != null) {
      parts.add(new Expense(holder, rule, "messageExpression", message, self, List.of()));
    }
    if (rule.optionalOldSelf() && test.mistakes().isEmpty() && !test.usesOldSelf()) {
      report(
          holder,
          rule,
          RuleMessage.SETTING,
          holder.name(),
          "optionalOldSelf needs a rule that uses oldSelf");
    }
    if (!leadsToField(place, rule.fieldPath())) {
      report(
          holder,
          rule,
          RuleMessage.SETTING,
          holder.name(),
          "its fieldPath must name fields that the CRD describes, as in .min or ['a.b']");
    }
    parts.forEach(this::reportMistakes);
    return parts.stream().filter(part -> part.expression().mistakes().isEmpty()).toList();
  }

  private static boolean leadsToField(SchemaCursor place, String fieldPath) {
    ValuePath path = RulePaths.parse(fieldPath);
    if (path == null) {
      return false;
    }
    SchemaCursor at = place;
    boolean inMetadata = false;
    for (Object step : path.steps()) {
      if (inMetadata) {
        return false;
      }
      inMetadata = at.isResource() && step.equals("metadata");
      at = at.child(step.toString());
    }
    return at.isDescribed();
  }

  private void reportMistakes(Expense part) {
    Holder holder = part.holder();
    List<Mistake> mistakes = part.expression().mistakes();
    if (!mistakes.isEmpty()) {
      Mistake first = mistakes.get(0);
      String reasons =
          mistakes.stream()
              .limit(MOST_MISTAKES)
              .map(
                  mistake ->
                      (mistake.equals(first) ? "" : "at " + position(part, mistake) + ": ")
                          + mistake.message())
              .collect(Collectors.joining("; and "));
      report(
          holder,
          part.rule(),
          RuleMessage.MISTAKE,
          part.part(),
          holder.name(),
          position(part, first),
          reasons.endsWith("?") ? reasons : reasons + ".",
          excerpt(part.text(), first));
    } else if (!part.expression().laterFunctions().isEmpty() && !isImported.test(holder.type())) {
      for (Mistake call : part.expression().laterFunctions()) {
        report.accept(
            holder.problem(
                RuleMessage.LATER_FUNCTION,
                part.rule().rule(),
                part.part(),
                holder.name(),
                call.message() + "()",
                position(part, call)));
      }
    }
  }

  private static String position(Expense part, Mistake mistake) {
    return (part.text().contains("\n") ? "line " + mistake.line() + ", " : "")
        + "column "
        + mistake.column();
  }

  /** The line of the mistake, with a caret under it. */
  private static String excerpt(String text, Mistake mistake) {
    String line = text.lines().skip(mistake.line() - 1L).findFirst().orElse("").replace('\t', ' ');
    return "| " + line + "\n| " + " ".repeat(mistake.column() - 1) + "^";
  }

  private void report(Holder holder, CelRule rule, Message message, Object... arguments) {
    if (!isImported.test(holder.type())) {
      report.accept(holder.problem(message, rule.rule(), arguments));
    }
  }
}
