package dev.kindsmith.common.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A server's rules for the keys and values of labels. Finalizers, the types of conditions and, once
 * in lower case, the keys of annotations follow the rule for keys.
 *
 * <p>Each check gives null for good text, and otherwise words that can follow the text in a
 * message.
 */
public final class LabelSyntax {
  private static final int NAME_LENGTH = 63;
  private static final int PREFIX_LENGTH = 253;
  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9]([-_.A-Za-z0-9]*[A-Za-z0-9])?");

  private LabelSyntax() {}

  /** What is wrong with a key: a name, after an optional DNS subdomain and a slash. */
  public static @Nullable String keyProblem(String key) {
    int slash = key.indexOf('/');
    if (slash < 0) {
      return key.isEmpty() ? "must not be empty" : valueProblem(key);
    }
    String name = key.substring(slash + 1);
    if (name.contains("/")) {
      return "must have at most one '/'";
    } else if (slash > PREFIX_LENGTH) {
      return "must have at most " + PREFIX_LENGTH + " characters before the '/'";
    } else if (NameSyntax.SUBDOMAIN.problemWith(key.substring(0, slash)) != null) {
      return "must have a lower-case DNS name, such as example.com, before the '/'";
    }
    String problem = keyProblem(name);
    return problem == null ? null : problem + " after the '/'";
  }

  /** What is wrong with a value, which may be empty. */
  public static @Nullable String valueProblem(String value) {
    if (value.length() > NAME_LENGTH) {
      return "must have at most " + NAME_LENGTH + " characters";
    }
    return value.isEmpty() || NAME.matcher(value).matches()
        ? null
        : "must be letters, digits, '-', '_' and '.', with a letter or digit at each end";
  }
}
