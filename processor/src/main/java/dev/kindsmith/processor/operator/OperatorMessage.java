package dev.kindsmith.processor.operator;

import dev.kindsmith.processor.model.Message;

/** The errors about {@code @K8sOperator}. */
public final class OperatorMessage {
  public static final Message UNRESOLVED_VALUE =
      Message.error(
          "Operator",
          "@K8sOperator names a class or a constant that does not exist. Check its spelling and its import.");
  public static final Message SETTING = Message.error("Operator", "The %s %s of @K8sOperator %s.");
  public static final Message NOTHING_TO_RUN =
      Message.error(
          "Operator",
          "@K8sOperator has nothing to run. Give it reconcilers, mutates or validates.");
  public static final Message NAME_TAKEN =
      Message.error("Operator", "%s is already the operator %s. Give this one another name.");
  public static final Message NOT_A_KIND =
      Message.error(
          "Operator",
          "%s in @K8sOperator takes a kind, but %s is neither a declaration with @K8sResource nor the output class of a kind.");
  public static final Message NOT_A_RECONCILER =
      Message.error(
          "Operator", "%s is listed in reconcilers, but is not a Reconciler of the Operator SDK.");
  public static final Message NO_CRD =
      Message.error(
          "Operator",
          "The CRD of %s is not on the class path as %s. Compile that kind with this processor, and depend on it by the class path.");
  public static final Message OTHER_MODEL =
      Message.error(
          "OperatorAccess",
          "%s uses %s, which is no generated kind, so its roles cannot be derived. Add @K8sAccess(kind = %s.class, verbs = ...) to access, with the generated class of that kind.");
  public static final Message UNKNOWN_KIND =
      Message.error(
          "OperatorAccess",
          "The kind that %s uses cannot be known, so its roles cannot be derived. Give what it needs in access, or write access = {} if it needs nothing.");
  public static final Message NO_VERBS =
      Message.error("OperatorAccess", "The access to %s has no verbs. Give some, or remove it.");
  public static final Message UNKNOWN_VERB =
      Message.error(
          "OperatorAccess",
          "The access to %s has the verb %s, which RBAC does not know. Use some of %s.");
  public static final Message NAMES_NEVER_MATCH =
      Message.error(
          "OperatorAccess",
          "The access to %s has names, but RBAC knows no name for the verb %s. Give that verb an access without names.");

  private OperatorMessage() {}
}
