package dev.kindsmith.processor.josdk;

import dev.kindsmith.processor.model.Message;

/** The errors about {@code @K8sPrimary}. */
public enum PrimaryMessage implements Message {
  NO_SUPPORT(
      "Primary",
      "@K8sPrimary needs the dependencies dev.kindsmith:kindsmith-josdk and io.javaoperatorsdk:operator-framework-core. Add them."),
  UNRESOLVED_VALUE(
      "PrimaryKind",
      "@K8sPrimary names a class that does not exist. Check its spelling and its import."),
  NOT_A_KIND(
      "PrimaryKind",
      "@K8sPrimary lists kinds, but %s is neither a declaration with @K8sResource nor the output class of a kind. List Foo or FooDef, not FooArgs."),
  NO_PATCH(
      "PrimaryKind",
      "The status of %s is applied as a Patch, but it has no such class. Add @K8sPatch to its declaration."),
  NAME_TAKEN(
      "PrimaryName",
      "@K8sPrimary would generate %s, but that name is taken. Write it in another package.");

  private final String tag;
  private final String pattern;

  PrimaryMessage(String tag, String pattern) {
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
