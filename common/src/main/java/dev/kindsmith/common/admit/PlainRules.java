package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.schema.RemovalGuard;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Without CEL: runs the rules that Kindsmith's own annotations stand for, and lists the rest. */
final class PlainRules implements RuleEngine {
  @Override
  public Verdict run(List<RuleSite> sites) {
    List<Finding> findings = new ArrayList<>();
    List<Finding> unchecked = new ArrayList<>();
    for (RuleSite site : sites) {
      for (CelRule rule : site.place().rules()) {
        Boolean holds = holds(rule, site);
        if (holds == null) {
          unchecked.add(site.unchecked(rule));
        } else if (!holds) {
          findings.add(site.broken(rule, ""));
        }
      }
    }
    return new Verdict(findings, unchecked, false);
  }

  /** Whether the rule lets the value pass, or null if only CEL can tell. */
  private @Nullable Boolean holds(CelRule rule, RuleSite site) {
    OneOf oneOf = OneOf.in(rule, site.place());
    if (oneOf != null && rule.messageExpression().isEmpty()) {
      return oneOf.holdsFor(Trees.object(site.value()));
    } else if (site.old() == null && rule.needsOldValue()) {
      return true;
    } else if (rule.optionalOldSelf() || !rule.messageExpression().isEmpty()) {
      return null;
    } else if (rule.rule().equals(RemovalGuard.UNCHANGED)) {
      return UpdateEquality.inRule(site.place(), site.value(), site.old());
    }
    RemovalGuard guard = RemovalGuard.in(rule.rule());
    return guard == null ? null : guard.holdsFor(site.old(), site.value());
  }
}
