package dev.kindsmith.processor.rules;

import dev.kindsmith.processor.model.Message;

/** The errors and warnings about CEL rules. */
final class RuleMessage {
  static final Message MISTAKE =
      Message.error("Rule", "A server refuses the %s of %s, at %s: %s\n%s");

  static final Message SETTING = Message.error("Rule", "A server refuses a rule on %s: %s.");
  static final Message REPEATED =
      Message.error(
          "Rule",
          "%s has the rule \"%s\" twice, so kubectl apply --server-side refuses its CRD. Remove one.");
  static final Message UNTYPED =
      Message.error(
          "Rule",
          "A server refuses @Rule and @Immutable on %s, since CEL has no type for free-form JSON. Declare its type, or put the annotation on an object that holds it.");
  static final Message DEFAULT = Message.error("Default", "The default of %s breaks a rule: %s.");
  static final Message LATER_FUNCTION =
      Message.warning(
          "RuleVersion",
          "The %s of %s calls %s at %s, which a server takes only from Kubernetes 1.35. On 1.34 the CRD cannot be installed.");
  static final Message COST =
      Message.error(
          "RuleCost",
          "A server refuses the %s of %s, \"%s\": its estimated cost is %s, and the limit is 10,000,000. %s");
  static final Message TOTAL_COST =
      Message.error(
          "RuleCost",
          "A server refuses the rules of %s: together their estimated cost is %s, and the limit is 100,000,000. The dearest is this one on %s. %s");

  static final String IMPORTED_CURE =
      " The rule is imported: to leave it out of your CRD, mark the field that leads to it @FreeForm.";

  private RuleMessage() {}
}
