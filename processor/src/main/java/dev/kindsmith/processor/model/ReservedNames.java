package dev.kindsmith.processor.model;

import java.util.Set;

/** The names that generated code cannot use. The accessor list is closed for good. */
public final class ReservedNames {
  private static final Set<String> KEYWORDS =
      words(
          """
          _ abstract assert boolean break byte case catch char class const continue default do
          double else enum extends false final finally float for goto if implements import
          instanceof int interface long native new null package private protected public return
          short static strictfp super switch synchronized this throw throws transient true try void
          volatile while""");
  private static final Set<String> METHODS =
      words(
          """
          clone equals finalize getClass hashCode notify notifyAll toString wait
          builder toBuilder asMap toArgs toPatch""");
  private static final Set<String> RESOURCE_METHODS = words("apiVersion kind metadata");
  private static final Set<String> NOT_TYPE_NAMES = words("permits record sealed var yield");

  private ReservedNames() {}

  /** Whether Java forbids the name as any identifier. */
  public static boolean isKeyword(String name) {
    return KEYWORDS.contains(name);
  }

  /** Whether a field's accessor cannot have this name. */
  public static boolean isAccessor(String name, boolean onResource) {
    return isKeyword(name)
        || METHODS.contains(name)
        || (onResource && RESOURCE_METHODS.contains(name));
  }

  /** Whether a generated class can have this name. */
  public static boolean isLegalTypeName(String name) {
    return !name.isEmpty()
        && Character.isJavaIdentifierStart(name.codePointAt(0))
        && name.codePoints().allMatch(Character::isJavaIdentifierPart)
        && !isKeyword(name)
        && !NOT_TYPE_NAMES.contains(name);
  }

  private static Set<String> words(String text) {
    return Set.of(text.split("\\s+"));
  }
}
