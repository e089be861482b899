package dev.kindsmith.processor.reference;

import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Spells a server's RE2 pattern so that JSON Schema's validators, in any language, read it alike.
 */
final class EcmaPattern {
  private static final String SPACES = "\\t\\n\\f\\r ";

  /** One escape, the opening of a class or a group, a count, or any other character. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "\\\\x\\p{XDigit}{2}|\\\\.|\\[\\^?|\\(\\?:?|\\{\\d+(?:,\\d*)?}|.", Pattern.DOTALL);

  private EcmaPattern() {}

  /** Empty if it uses what only RE2 has, such as {@code (?i)}, {@code \pL} or {@code [:alpha:]}. */
  static Optional<String> of(String re2) {
    StringBuilder ecma = new StringBuilder();
    boolean isInClass = false;
    String previous = "";
    for (Matcher tokens = TOKEN.matcher(re2); tokens.find(); previous = tokens.group()) {
      String token = tokens.group();
      // A bracket that comes first in its class is a character of it.
      boolean closes = isInClass && token.equals("]") && !previous.startsWith("[");
      String spelt =
          closes
              ? token
              : token.startsWith("\\")
                  ? escape(token, isInClass)
                  : isInClass ? inClass(token) : outside(token);
      if (spelt == null) {
        return Optional.empty();
      }
      ecma.append(spelt);
      isInClass = isInClass ? !closes : token.startsWith("[");
    }
    return Optional.of(ecma.toString());
  }

  private static @Nullable String escape(String token, boolean isInClass) {
    char letter = token.charAt(token.length() - 1);
    if (token.length() > 2 || "dDwWbBfnrt^$\\.*+?()[]{}|/".indexOf(letter) >= 0) {
      return token;
    }
    return switch (letter) {
      case 'A' -> "^";
      case 'z' -> "$";
      // Elsewhere these two also know the spaces of Unicode.
      case 's' -> isInClass ? SPACES : "[" + SPACES + "]";
      case 'S' -> isInClass ? null : "[^" + SPACES + "]";
      default ->
          Character.isLetterOrDigit(letter)
              ? null
              : "\\x" + HexFormat.of().toHexDigits((byte) letter);
    };
  }

  /** Java reads a bracket or two ampersands inside a class as set operations. */
  private static @Nullable String inClass(String token) {
    return token.startsWith("[")
        ? null
        : token.equals("]") ? "\\]" : token.equals("&") ? "\\x26" : token;
  }

  private static @Nullable String outside(String token) {
    return switch (token) {
      case "(?" -> null;
      // Elsewhere a dot does not match a carriage return either.
      case "." -> "[^\\n]";
      case "{", "}", "]" -> "\\" + token;
      default -> token;
    };
  }
}
