package dev.kindsmith.common.admit;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import org.jspecify.annotations.Nullable;

/** Regular expressions as a server has them: RE2's syntax, matched in linear time. */
public final class Re2 {
  private static final int MAX_REPEAT = 1000;
  private static final java.util.regex.Pattern TOKEN =
      java.util.regex.Pattern.compile(
          "\\\\Q.*?(?:\\\\E|$)|\\\\[pPx]\\{[^}]*+}|\\\\.|\\[\\^?]?(?:\\[:\\w++:]|\\\\.|[^]])*+]"
              + "|\\{(\\d{1,9})(?:,(\\d{0,9}))?}|.",
          java.util.regex.Pattern.DOTALL);

  // Patterns come from schemas, never from objects, so there are only so many.
  private static final Map<String, Pattern> COMPILED = new ConcurrentHashMap<>();

  private Re2() {}

  /** Why a server would refuse the pattern, or null if it takes it. */
  public static @Nullable String problemWith(String pattern) {
    if (repeatsTooOften(pattern)) {
      return "counted repeats, multiplied where they nest, may not exceed " + MAX_REPEAT;
    }
    try {
      COMPILED.computeIfAbsent(pattern, Pattern::compile);
      return null;
    } catch (PatternSyntaxException e) {
      return e.getDescription() + " at " + e.getPattern();
    }
  }

  /** Whether {@link #find} can run the pattern. A newer server knows more names of classes. */
  static boolean canRun(String pattern) {
    return COMPILED.containsKey(pattern) || problemWith(pattern) == null;
  }

  /** Whether the pattern matches somewhere in the text. */
  static boolean find(String pattern, String text) {
    return COMPILED.computeIfAbsent(pattern, Pattern::compile).matcher(text).find();
  }

  // Go has this limit and re2j does not: (a{100}){100} is refused.
  private static boolean repeatsTooOften(String pattern) {
    Deque<Long> outer = new ArrayDeque<>();
    long inGroup = 1;
    long inLastAtom = 1;
    Matcher token = TOKEN.matcher(pattern);
    while (token.find()) {
      if (token.group(1) != null) {
        String most = token.group(2);
        inLastAtom *= Long.parseLong(most == null || most.isEmpty() ? token.group(1) : most);
        if (inLastAtom > MAX_REPEAT) {
          return true;
        }
      } else if (token.group().equals("(")) {
        outer.push(inGroup);
        inGroup = 1;
        inLastAtom = 1;
      } else if (token.group().equals(")") && !outer.isEmpty()) {
        inLastAtom = inGroup;
        inGroup = outer.pop();
      } else {
        inLastAtom = 1;
      }
      inGroup = Math.max(inGroup, inLastAtom);
    }
    return false;
  }
}
