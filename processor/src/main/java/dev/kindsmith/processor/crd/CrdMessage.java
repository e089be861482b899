package dev.kindsmith.processor.crd;

import dev.kindsmith.processor.model.Message;

/** The errors about constraints and CRDs. */
public enum CrdMessage implements Message {
  CONSTRAINT_TYPE("ConstraintType", "@%s is for %s, which %s is not. %s"),
  CONSTRAINT_VALUE("ConstraintValue", "%s on %s is not valid: %s."),
  EMPTY_RANGE("EmptyRange", "Nothing is allowed for %s, whose %s is %s and %s %s."),
  PATTERN(
      "Pattern",
      "A server cannot take the pattern of %s: %s. It uses RE2, which has no lookaround, back references or possessive repeats."),
  DEFAULT("Default", "The default of %s breaks its own constraints: %s."),
  RULE("Rule", "A server refuses a rule on %s: %s."),
  CANNOT_WRITE("Write", "Cannot write %s: %s."),
  NOT_A_RESOURCE("CrdResource", "%s needs a resource, but %s has no @K8sResource."),
  UNRESOLVED(
      "CrdResource",
      "The CRD needs %s, which is neither a Kindsmith declaration nor a class generated from one."),
  TWO_STORAGE_VERSIONS(
      "StorageVersion",
      "%s and %s both have @K8sCrd, but %s has one storage version. Keep it on one, and list the other in its versions."),
  VERSION_MISMATCH("CrdVersion", "%s is not a version of this kind: its %s is %s, not %s."),
  VERSION_TWICE("CrdVersion", "%s and %s are both version %s. List each other version once."),
  NAME("CrdName", "A server refuses the %s \"%s\": it must be %s."),
  SETTING("CrdSetting", "%s is not valid: %s."),
  PATH("CrdPath", "The path \"%s\" of %s is wrong: %s."),
  RECURSIVE(
      "RecursiveCrd",
      "A CRD cannot describe the cycle %s. Mark one of these fields @FreeForm, or one of your own that leads to them: a server then keeps what is in it, unchecked."),
  LIST_KEY("CrdListKey", "The list key \"%s\" of %s %s."),
  SET_ITEMS("CrdList", "A server refuses the items of %s: %s."),
  OLD_SELF(
      "TransitionRule",
      "%s has @Immutable or a rule with oldSelf, but a server cannot match old items to new in the list %s. Give that list @ListKeys, or move the rule onto it."),
  REQUIRED_STATUS(
      "CrdStatus",
      "A server drops the status of a new object, so a required status() lets none be created. Declare it Optional.");

  private final String tag;
  private final String pattern;

  CrdMessage(String tag, String pattern) {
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
