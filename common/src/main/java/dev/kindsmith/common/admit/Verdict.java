package dev.kindsmith.common.admit;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a check found.
 *
 * @param unchecked the rules that were met and not run, each with its expression as the message
 * @param rulesStopped whether a server would skip the rules until the findings are mended
 */
public record Verdict(List<Finding> findings, List<Finding> unchecked, boolean rulesStopped) {
  /** Why the rules that are {@link #unchecked} leave the object's validity open, and the cure. */
  public String whyUnchecked() {
    String rule =
        "the rule \""
            + unchecked.get(0).message()
            + "\""
            + (unchecked.size() > 1 ? " and " + (unchecked.size() - 1) + " more" : "");
    return Admission.hasRuleEngine()
        ? "only a server can run " + rule + ". Send the object to one as a dry run."
        : rule + " cannot be run without CEL. Add the dependency dev.kindsmith:kindsmith-cel.";
  }

  /** This verdict, with more findings after its own. */
  public Verdict with(List<Finding> more) {
    return new Verdict(
        Stream.concat(findings.stream(), more.stream()).distinct().toList(),
        unchecked,
        rulesStopped);
  }
}
