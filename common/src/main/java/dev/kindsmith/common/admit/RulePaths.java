package dev.kindsmith.common.admit;

import dev.kindsmith.common.value.ValuePath;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code fieldPath} of a rule, whose syntax is narrower than that of other paths. */
public final class RulePaths {
  private static final Pattern STEP =
      Pattern.compile("\\.([^.\\[\\]]++)|\\['((?:[^'\\\\]|\\\\[abfnrtv'\\\\])*+)']");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(.)");

  private RulePaths() {}

  /** The path, or null unless each step is {@code .name} or {@code ['name']}. */
  public static @Nullable ValuePath parse(String text) {
    ValuePath path = ValuePath.TOP;
    Matcher step = STEP.matcher(text);
    for (int at = 0; at < text.length(); at = step.end()) {
      if (!step.region(at, text.length()).lookingAt()) {
        return null;
      }
      path = path.then(step.group(1) != null ? step.group(1) : unescape(step.group(2)));
    }
    return path;
  }

  private static String unescape(String quoted) {
    return ESCAPE
        .matcher(quoted)
        .replaceAll(
            escape -> {
              int index = "abfnrtv'\\".indexOf(escape.group(1));
              return Matcher.quoteReplacement("\007\b\f\n\r\t\013'\\".substring(index, index + 1));
            });
  }
}
