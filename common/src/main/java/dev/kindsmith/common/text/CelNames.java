package dev.kindsmith.common.text;

import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** How a rule spells a field's name: {@code max-age} is {@code max__dash__age}. */
public final class CelNames {
  private static final Pattern NAMEABLE = Pattern.compile("[A-Za-z_./-][\\w./-]*+");
  private static final Pattern ESCAPE = Pattern.compile("__([a-z]++)__");
  private static final Map<String, String> ESCAPED =
      Map.of("underscores", "__", "dot", ".", "dash", "-", "slash", "/");
  private static final Set<String> KEYWORDS =
      Set.of(
          ("as break const continue else false for function if import in let loop namespace null"
                  + " package return true var void while")
              .split(" "));

  private CelNames() {}

  /** The name in a rule, or null if no rule can name the field. */
  public static @Nullable String escape(String name) {
    if (!NAMEABLE.matcher(name).matches()) {
      return null;
    }
    return KEYWORDS.contains(name)
        ? "__" + name + "__"
        : name.replace("__", "__underscores__")
            .replace(".", "__dot__")
            .replace("-", "__dash__")
            .replace("/", "__slash__");
  }

  /** The wire name behind a name in a rule. */
  public static String unescape(String name) {
    return ESCAPE
        .matcher(name)
        .replaceAll(escape -> ESCAPED.getOrDefault(escape.group(1), escape.group(1)));
  }

  /** Whether CEL reserves the word. A rule may still write it bare after a dot. */
  public static boolean isKeyword(String name) {
    return KEYWORDS.contains(name);
  }
}
