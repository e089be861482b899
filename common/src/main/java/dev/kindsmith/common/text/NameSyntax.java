package dev.kindsmith.common.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A server's rules for the names of objects. Each check gives null for a good name, and otherwise
 * words that can follow the name in a message.
 */
public enum NameSyntax {
  /** RFC 1123's subdomain, which most kinds and every custom resource use. */
  SUBDOMAIN(
      253,
      "[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*",
      "must be lower-case letters, digits, '-' and '.', with a letter or digit at each end and"
          + " around each '.'"),
  /** RFC 1123's label, as for a namespace. */
  LABEL(
      63,
      "[a-z0-9]([-a-z0-9]*[a-z0-9])?",
      "must be lower-case letters, digits and '-', with a letter or digit at each end"),
  /** RFC 1035's label, as for a Service. */
  LETTER_LABEL(
      63,
      "[a-z]([-a-z0-9]*[a-z0-9])?",
      "must be lower-case letters, digits and '-', with a letter first and a letter or digit last"),
  /** Anything that can be one step of a URL's path, as for a role. */
  PATH_SEGMENT(
      Integer.MAX_VALUE, "(?!\\.\\.?\\z)[^/%]*", "must not be '.' or '..', nor hold '/' or '%'");

  private final int length;
  private final Pattern pattern;
  private final String expected;

  NameSyntax(int length, String pattern, String expected) {
    this.length = length;
    this.pattern = Pattern.compile(pattern);
    this.expected = expected;
  }

  /** What is wrong with a name. */
  public @Nullable String problemWith(String name) {
    if (name.length() > length) {
      return "must have at most " + length + " characters";
    }
    return pattern.matcher(name).matches() ? null : expected;
  }

  /** What is wrong with a {@code generateName}, which may end in a hyphen. */
  public @Nullable String problemWithPrefix(String prefix) {
    if (this == PATH_SEGMENT) {
      return problemWith(prefix + "a");
    }
    // A server overlooks the character before the hyphen too.
    boolean open = prefix.length() > 1 && prefix.endsWith("-");
    return problemWith(open ? prefix.substring(0, prefix.length() - 2) + "a" : prefix);
  }
}
