package dev.kindsmith.processor.rules;

import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.schema.CelRule;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One expression at one path of a CRD, as it counts towards the limits.
 *
 * @param part {@code rule} or {@code messageExpression}
 * @param repeatedBy the lists and maps around it; none for a message, which is counted once
 */
record Expense(
    Holder holder,
    CelRule rule,
    String part,
    Expression expression,
    RuleType self,
    List<RuleType> repeatedBy) {
  String text() {
    return part.equals("rule") ? rule.rule() : rule.messageExpression();
  }

  /** The cost of one run, times the most values that it can run on. */
  long cost(Function<RuleType, @Nullable Long> bounds) {
    long runs = 1;
    boolean bounded = true;
    for (RuleType collection : repeatedBy) {
      Long bound = bounds.apply(collection);
      bounded &= bound != null;
      runs = times(runs, bound == null ? 1 : bound);
    }
    return times(
        expression.estimate(bounds),
        bounded ? runs : RuleType.REQUEST_BYTES / (self.fewestBytes() + 1));
  }

  static long total(List<Expense> expenses, Function<RuleType, @Nullable Long> bounds) {
    return (long) expenses.stream().mapToDouble(expense -> (double) expense.cost(bounds)).sum();
  }

  // A double holds every cost near the limits exactly, and its conversion stops at the largest
  // long.
  private static long times(long left, long right) {
    return (long) ((double) left * (double) right);
  }
}
