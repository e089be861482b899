package dev.kindsmith.processor.josdk;

import dev.kindsmith.processor.model.Message;

/** The errors about {@code @K8sPrimary}. */
public final class PrimaryMessage {
  public static final Message NO_SUPPORT =
      Message.error(
          "Primary",
          "@K8sPrimary needs the dependencies dev.kindsmith:kindsmith-josdk and io.javaoperatorsdk:operator-framework-core. Add them.");
  public static final Message UNRESOLVED_VALUE =
      Message.error(
          "PrimaryKind",
          "@K8sPrimary names a class that does not exist. Check its spelling and its import.");
  public static final Message NOT_A_KIND =
      Message.error(
          "PrimaryKind",
          "@K8sPrimary lists kinds, but %s is neither a declaration with @K8sResource nor the output class of a kind. List Foo or FooDef, not FooArgs.");
  public static final Message NAME_TAKEN =
      Message.error(
          "PrimaryName",
          "@K8sPrimary would generate %s, but that name is taken. Write it in another package.");

  private PrimaryMessage() {}
}
