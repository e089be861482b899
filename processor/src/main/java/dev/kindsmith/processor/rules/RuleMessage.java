package dev.kindsmith.processor.rules;

import dev.kindsmith.processor.model.Message;

/** The errors and warnings about CEL rules. */
enum RuleMessage implements Message {
  MISTAKE("Rule", "A server refuses the %s of %s, at %s: %s\n%s"),
  UNUSED_MISTAKE("Rule", "A server would refuse the %s of %s in a CRD, at %s: %s\n%s"),
  SETTING("Rule", "A server refuses a rule on %s: %s."),
  REPEATED(
      "Rule",
      "%s has the rule \"%s\" twice, so kubectl apply --server-side refuses its CRD. Remove one."),
  UNTYPED(
      "Rule",
      "A server refuses @Rule and @Immutable on %s, since CEL has no type for free-form JSON. Declare its type, or put the annotation on an object that holds it."),
  DEFAULT("Default", "The default of %s breaks a rule: %s."),
  LATER_FUNCTION(
      "RuleVersion",
      "The %s of %s calls %s at %s, which a server takes only from Kubernetes 1.35. On 1.34 the CRD cannot be installed."),
  COST(
      "RuleCost",
      "A server refuses the %s of %s, \"%s\": its estimated cost is %s, and the limit is 10,000,000. %s"),
  TOTAL_COST(
      "RuleCost",
      "A server refuses the rules of %s: together their estimated cost is %s, and the limit is 100,000,000. The dearest is this one on %s. %s");

  private final String tag;
  private final String pattern;

  RuleMessage(String tag, String pattern) {
    this.tag = tag;
    this.pattern = pattern;
  }

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public String pattern() {
    return pattern;
  }
}
