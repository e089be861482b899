package dev.kindsmith.cel;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import dev.kindsmith.cel.compile.Expression;
import dev.kindsmith.cel.value.RuleType;
import dev.kindsmith.common.admit.Finding;
import dev.kindsmith.common.admit.RuleEngine;
import dev.kindsmith.common.admit.RuleSite;
import dev.kindsmith.common.admit.Verdict;
import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.SchemaCursor;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs an object's rules as a server does, within a server's budget. */
public final class CelEngine implements RuleEngine {
  /** The most that all the rules of one object may cost. */
  private static final long OBJECT_LIMIT = 10_000_000;

  private static final int LONGEST_MESSAGE = 5 * 1024;

  /** A compiled rule points back at its place, so only a soft value lets a class be unloaded. */
  private final LoadingCache<SchemaCursor, List<Compiled>> compiled =
      CacheBuilder.newBuilder().weakKeys().softValues().build(CacheLoader.from(CelEngine::compile));

  /**
   * @param test null if the rule does not compile
   */
  private record Compiled(
      CelRule rule, @Nullable Executable test, @Nullable Executable message, boolean usesOldSelf) {}

  /** Called by the service loader. */
  public CelEngine() {}

  private static List<Compiled> compile(SchemaCursor place) {
    RuleType self = RuleType.of(place);
    List<Compiled> rules = new ArrayList<>();
    for (CelRule rule : place.rules()) {
      Expression expression = Expression.ofRule(self, rule);
      Executable test = Executable.of(self, expression);
      boolean usesOldSelf = test != null && expression.usesOldSelf();
      Expression message = Expression.ofMessage(self, rule);
      // A server gives a message no old value unless the rule reads it, and then uses the fixed
      // message.
      boolean lacksOldSelf =
          !usesOldSelf && message != null && message.mistakes().isEmpty() && message.usesOldSelf();
      rules.add(
          new Compiled(
              rule, test, lacksOldSelf ? null : Executable.of(self, message), usesOldSelf));
    }
    return rules;
  }

  @Override
  public Verdict run(List<RuleSite> sites) {
    Run run = new Run();
    for (RuleSite site : sites) {
      for (Compiled rule : compiled.getUnchecked(site.place())) {
        run.check(site, rule);
      }
    }
    return new Verdict(run.findings, run.unchecked, false);
  }

  /** The check of one object. */
  private static final class Run {
    final List<Finding> findings = new ArrayList<>();
    final List<Finding> unchecked = new ArrayList<>();
    private long budget = OBJECT_LIMIT;
    private boolean stopped;

    void check(RuleSite site, Compiled compiled) {
      CelRule rule = compiled.rule;
      if (compiled.usesOldSelf && site.old() == null && !rule.optionalOldSelf()) {
        return;
      } else if (compiled.test == null || stopped) {
        unchecked.add(site.unchecked(rule));
        return;
      }
      Executable.Outcome outcome = spend(compiled.test, site, rule, rule.optionalOldSelf());
      if (outcome.error() != null) {
        findings.add(site.failed(outcome.error() + " evaluating rule: " + nameOf(rule)));
      } else if (Objects.equals(outcome.value(), false)
          && (compiled.usesOldSelf || !site.unchanged().getAsBoolean())) {
        String message = compiled.message == null ? "" : message(compiled.message, site, rule);
        if (!stopped) {
          findings.add(site.broken(rule, message));
        }
      }
    }

    /** The computed message, or empty text if the rule's fixed one must do. */
    private String message(Executable expression, RuleSite site, CelRule rule) {
      // A server gives a message the old value itself, even where the rule has it as an optional.
      Executable.Outcome outcome = spend(expression, site, rule, false);
      String text =
          outcome.value() instanceof String computed && !outcome.sensitive()
              ? computed.strip()
              : "";
      return text.contains("\n") || text.getBytes(StandardCharsets.UTF_8).length > LONGEST_MESSAGE
          ? ""
          : text;
    }

    private Executable.Outcome spend(
        Executable expression, RuleSite site, CelRule rule, boolean optionalOldSelf) {
      Executable.Outcome outcome = expression.run(site, optionalOldSelf, budget);
      if (outcome.wasStopped()) {
        stopped = true;
        String whose = budget < Executable.CALL_LIMIT ? "the object's" : "its";
        findings.add(
            site.failed(
                "a rule ran out of "
                    + whose
                    + " cost budget, so no more were run: "
                    + nameOf(rule)));
      }
      budget -= outcome.cost();
      return outcome;
    }

    private static String nameOf(CelRule rule) {
      return (rule.message().isBlank() ? rule.rule() : rule.message()).strip();
    }
  }
}
