package dev.kindsmith.processor.pulumi;

import dev.kindsmith.processor.model.Message;

/** The errors about {@code @K8sPulumi}. */
public final class PulumiMessage {
  public static final Message NO_SUPPORT =
      Message.error(
          "Pulumi",
          "@K8sPulumi needs the dependency dev.kindsmith:kindsmith-pulumi, which brings com.pulumi:pulumi. Add it.");
  public static final Message UNRESOLVED_VALUE =
      Message.error(
          "PulumiKind",
          "@K8sPulumi names a class or a constant that does not exist. Check its spelling and its import.");
  public static final Message UNKNOWN_TYPE =
      Message.error(
          "PulumiKind",
          "@K8sPulumi needs %s, which is neither a Kindsmith declaration nor an output class generated from one. List Foo or FooDef, not FooArgs.");
  public static final Message NOT_A_KIND =
      Message.error(
          "PulumiKind",
          "@K8sPulumi lists kinds, but %s has no @K8sResource. List the kind that holds it, and it gets an input class.");
  public static final Message ALIAS_KIND =
      Message.error(
          "PulumiAlias", "@K8sPulumi has aliases for %s, which it does not list. List it too.");
  public static final Message ALIAS_VERSION =
      Message.error(
          "PulumiAlias",
          "The alias \"%s\" of %s is not an API version. Write it as objects do, such as \"policy/v1beta1\".");
  public static final Message ALIAS_SELF =
      Message.error(
          "PulumiAlias", "The alias \"%s\" of %s is its own version. List only the others.");
  public static final Message PROVIDER_VERSION =
      Message.error(
          "PulumiVersion", "The providerVersion \"%s\" is not a full version, such as \"4.24.0\".");
  public static final Message OLD_PROVIDER =
      Message.error(
          "PulumiOldProvider",
          "Before 4.16.0, Pulumi's Kubernetes provider deletes the whole object when a Patch resource of a custom kind, such as %s, is destroyed. Set providerVersion to 4.16.0 or later; it is %s.");
  public static final Message NAME_TAKEN =
      Message.error(
          "PulumiName",
          "@K8sPulumi would generate %s, but that name is taken. Put @K8sPulumi on a package of its own.");

  private PulumiMessage() {}
}
