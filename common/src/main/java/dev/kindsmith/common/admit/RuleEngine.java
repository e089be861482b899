package dev.kindsmith.common.admit;

import java.util.List;

/** Runs rules. {@code kindsmith-cel} provides one as a service. Thread-safe. */
public interface RuleEngine {
  /** Runs the rules of one object, which share a budget. */
  Verdict run(List<RuleSite> sites);
}
