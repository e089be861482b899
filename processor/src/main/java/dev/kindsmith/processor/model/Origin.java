package dev.kindsmith.processor.model;

import org.jspecify.annotations.Nullable;

/**
 * The place in the user's source that a message is about. Names outlive a processing round, which
 * the compiler's elements do not.
 *
 * @param owner the qualified name of a type or a package
 * @param member a method's or constant's name; empty for the owner itself
 * @param rule for a message about a CEL rule, the expression by which to find its annotation
 */
public record Origin(String owner, boolean isPackage, String member, @Nullable String rule) {
  /** A type. */
  public static Origin ofType(String qualifiedName) {
    return new Origin(qualifiedName, false, "", null);
  }

  /** A package, in its {@code package-info.java}. */
  public static Origin ofPackage(String qualifiedName) {
    return new Origin(qualifiedName, true, "", null);
  }

  /** A method or constant of this type. */
  public Origin member(String name) {
    return new Origin(owner, false, name, null);
  }

  /** The annotation here that holds the rule. */
  public Origin rule(String expression) {
    return new Origin(owner, false, member, expression);
  }
}
