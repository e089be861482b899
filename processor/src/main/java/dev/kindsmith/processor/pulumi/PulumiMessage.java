package dev.kindsmith.processor.pulumi;

import dev.kindsmith.processor.model.Message;

/** The errors about {@code @K8sPulumi}. */
public enum PulumiMessage implements Message {
  NO_SUPPORT(
      "Pulumi",
      "@K8sPulumi needs the dependency dev.kindsmith:kindsmith-pulumi, which brings com.pulumi:pulumi. Add it."),
  UNRESOLVED_VALUE(
      "PulumiKind",
      "@K8sPulumi names a class or a constant that does not exist. Check its spelling and its import."),
  UNKNOWN_TYPE(
      "PulumiKind",
      "@K8sPulumi needs %s, which is neither a Kindsmith declaration nor an output class generated from one. List Foo or FooDef, not FooArgs."),
  NOT_A_KIND(
      "PulumiKind",
      "@K8sPulumi lists kinds, but %s has no @K8sResource. List the kind that holds it, and it gets an input class."),
  ALIAS_KIND("PulumiAlias", "@K8sPulumi has aliases for %s, which it does not list. List it too."),
  ALIAS_VERSION(
      "PulumiAlias",
      "The alias \"%s\" of %s is not an API version. Write it as objects do, such as \"policy/v1beta1\"."),
  ALIAS_SELF("PulumiAlias", "The alias \"%s\" of %s is its own version. List only the others."),
  PROVIDER_VERSION(
      "PulumiVersion", "The providerVersion \"%s\" is not a full version, such as \"4.24.0\"."),
  OLD_PROVIDER(
      "PulumiOldProvider",
      "Before 4.16.0, Pulumi's Kubernetes provider deletes the whole object when a Patch resource of a custom kind, such as %s, is destroyed. Set providerVersion to 4.16.0 or later; it is %s."),
  NAME_TAKEN(
      "PulumiName",
      "@K8sPulumi would generate %s, but that name is taken. Put @K8sPulumi on a package of its own.");

  private final String tag;
  private final String pattern;

  PulumiMessage(String tag, String pattern) {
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

  @Override
  public boolean isWarning() {
    return this == OLD_PROVIDER;
  }
}
