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
  /** This verdict, with more findings after its own. */
  public Verdict with(List<Finding> more) {
    return new Verdict(
        Stream.concat(findings.stream(), more.stream()).toList(), unchecked, rulesStopped);
  }
}
