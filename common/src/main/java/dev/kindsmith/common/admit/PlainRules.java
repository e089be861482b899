package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.text.CelNames;
import dev.kindsmith.common.value.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Without CEL: runs the rules that Kindsmith's own annotations stand for, and lists the rest. */
final class PlainRules implements RuleEngine {
  private static final String UNCHANGED = "self == oldSelf";
  private static final Pattern NOT_REMOVED =
      Pattern.compile("!has\\(oldSelf\\.(\\w+)\\) \\|\\| has\\(self\\.\\1\\)");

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
    } else if (rule.rule().equals(UNCHANGED)) {
      return Sameness.inRule(site.place(), site.value(), site.old());
    }
    Matcher guard = NOT_REMOVED.matcher(rule.rule());
    if (!guard.matches()) {
      return null;
    }
    String field = CelNames.unescape(guard.group(1));
    return Trees.at(site.old(), field) == null || Trees.at(site.value(), field) != null;
  }
}
