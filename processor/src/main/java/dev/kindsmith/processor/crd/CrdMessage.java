package dev.kindsmith.processor.crd;

import dev.kindsmith.processor.model.Message;

/** The errors about constraints and CRDs. */
public final class CrdMessage {
  public static final Message CONSTRAINT_TYPE =
      Message.error("ConstraintType", "@%s is for %s, which %s is not. %s");
  public static final Message CONSTRAINT_VALUE =
      Message.error("ConstraintValue", "%s on %s is not valid: %s.");
  public static final Message EMPTY_RANGE =
      Message.error("EmptyRange", "Nothing is allowed for %s, whose %s is %s and %s %s.");
  public static final Message PATTERN =
      Message.error(
          "Pattern",
          "A server cannot take the pattern of %s: %s. It uses RE2, which has no lookaround, back references or possessive repeats.");
  public static final Message DEFAULT =
      Message.error("Default", "The default of %s breaks its own constraints: %s.");
  public static final Message RULE = Message.error("Rule", "A server refuses a rule on %s: %s.");

  public static final Message NOT_A_RESOURCE =
      Message.error("CrdResource", "%s needs a resource, but %s has no @K8sResource.");
  public static final Message UNRESOLVED =
      Message.error(
          "CrdResource",
          "The CRD needs %s, which is neither a Kindsmith declaration nor a class generated from one.");
  public static final Message UNRESOLVED_VALUE =
      Message.error(
          "CrdResource",
          "@K8sCrd names a class or a constant that never appeared. Check its spelling and import.");
  public static final Message TWO_STORAGE_VERSIONS =
      Message.error(
          "StorageVersion",
          "%s and %s both have @K8sCrd, but %s has one storage version. Keep it on one, and list the other in its versions.");
  public static final Message VERSION_MISMATCH =
      Message.error("CrdVersion", "%s is not a version of this kind: its %s is %s, not %s.");
  public static final Message VERSION_TWICE =
      Message.error("CrdVersion", "%s and %s are both version %s. List each other version once.");
  public static final Message NAME =
      Message.error("CrdName", "A server refuses the %s \"%s\": it must be %s.");
  public static final Message SETTING = Message.error("CrdSetting", "%s is not valid: %s.");
  public static final Message PATH =
      Message.error("CrdPath", "The path \"%s\" of %s is wrong: %s.");
  public static final Message RECURSIVE =
      Message.error(
          "RecursiveCrd",
          "A CRD cannot describe the cycle %s. Mark one of these fields @FreeForm, or one of your own that leads to them: a server then keeps what is in it, unchecked.");
  public static final Message LIST_KEY =
      Message.error("CrdListKey", "The list key \"%s\" of %s %s.");
  public static final Message SET_ITEMS =
      Message.error("CrdList", "A server refuses the items of %s: %s.");
  public static final Message OLD_SELF =
      Message.error(
          "TransitionRule",
          "%s has @Immutable or a rule with oldSelf, but a server cannot match old items to new in the list %s. Give that list @ListKeys, or move the rule onto it.");
  public static final Message REQUIRED_STATUS =
      Message.error(
          "CrdStatus",
          "A server drops the status of a new object, so a required status() lets none be created. Declare it Optional.");

  private CrdMessage() {}
}
