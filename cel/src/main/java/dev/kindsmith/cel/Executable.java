package dev.kindsmith.cel;

import com.google.common.base.Throwables;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelFunctionResolver;
import dev.cel.runtime.GlobalResolver;
import dev.cel.runtime.planner.PlannedProgram;
import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.cost.Meter;
import dev.kindsmith.cel.cost.PriceList;
import dev.kindsmith.cel.library.RuleLibrary;
import dev.kindsmith.cel.value.Reader;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.cel.value.Runaway;
import dev.kindsmith.common.admit.RuleSite;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** An expression that is ready to run. Immutable and thread-safe. */
final class Executable {
  /** The most that a server lets one run of one expression cost. */
  static final long CALL_LIMIT = 1_000_000;

  private static final Pattern MISSING =
      Pattern.compile("(?:key|field) '(.*)' is not present.*", Pattern.DOTALL);

  private final RuleType self;
  private final PlannedProgram program;
  private final PriceList prices;

  /**
   * How a run ended.
   *
   * @param value null after an error, or if the run was stopped
   * @param error what went wrong, in words that hold no sensitive value
   * @param sensitive whether the run saw a sensitive value
   */
  record Outcome(@Nullable Object value, @Nullable String error, long cost, boolean sensitive) {
    boolean wasStopped() {
      return value == null && error == null;
    }
  }

  private Executable(RuleType self, CelAbstractSyntaxTree ast) throws CelEvaluationException {
    this.self = self;
    this.program = RuleLibrary.plan(ast);
    this.prices = new PriceList(ast);
  }

  /** The expression planned, or null if there is none or it does not compile. */
  static @Nullable Executable of(RuleType self, @Nullable Expression expression) {
    try {
      return expression == null || !expression.mistakes().isEmpty()
          ? null
          : new Executable(self, expression.ast());
    } catch (CelEvaluationException unknownToThePlanner) {
      return null;
    }
  }

  Outcome run(RuleSite site, boolean optionalOldSelf, long budget) {
    Reader reader = new Reader();
    Meter meter = new Meter(prices, Math.min(CALL_LIMIT, budget));
    GlobalResolver variables =
        name -> {
          if (name.equals(Expression.SELF)) {
            return reader.read(self, site.value());
          }
          Object old = site.old() == null ? null : reader.read(self, site.old());
          return optionalOldSelf ? Optional.ofNullable(old) : old;
        };
    Object value = null;
    String error = null;
    try {
      value = program.trace(variables, CelFunctionResolver.EMPTY, null, meter);
    } catch (CelEvaluationException e) {
      error = site.sensitive() || reader.sawSensitive() ? "an error" : describe(e);
    } catch (Runaway stopped) {
      return new Outcome(null, null, meter.spent(), false);
    }
    return new Outcome(value, error, meter.spent(), site.sensitive() || reader.sawSensitive());
  }

  /** The innermost cause. The library's own wrappers quote whole operands. */
  private static String describe(Throwable failure) {
    String message = String.valueOf(Throwables.getRootCause(failure).getMessage());
    Matcher missing = MISSING.matcher(message);
    return missing.matches() ? "no such key: " + missing.group(1) : message;
  }
}
