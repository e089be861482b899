package dev.kindsmith.processor.model;

/**
 * The place in the user's source that a message is about. Names outlive a processing round, which
 * the compiler's elements do not.
 *
 * @param owner the qualified name of a type or a package
 * @param member a method's or constant's name; empty for the owner itself
 */
public record Origin(String owner, boolean isPackage, String member) {
  /** A type. */
  public static Origin ofType(String qualifiedName) {
    return new Origin(qualifiedName, false, "");
  }

  /** A package, in its {@code package-info.java}. */
  public static Origin ofPackage(String qualifiedName) {
    return new Origin(qualifiedName, true, "");
  }

  /** A method or constant of this type. */
  public Origin member(String name) {
    return new Origin(owner, false, name);
  }
}
