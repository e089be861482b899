package dev.kindsmith.internal.value;

import dev.kindsmith.common.text.LabelSyntax;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One test of one label. Its key and values are checked, so they need no escapes in its text. */
public record SelectorTerm(String key, Test test, List<String> values) {
  public enum Test {
    IN,
    NOT_IN,
    EXISTS,
    ABSENT,
    GREATER,
    LESS
  }

  public SelectorTerm {
    check("key", key, LabelSyntax.keyProblem(key));
    for (String value : values) {
      check("value", value, LabelSyntax.valueProblem(value));
      if ((test == Test.GREATER || test == Test.LESS) && number(value) == null) {
        check("value", value, "must be a 64-bit integer to follow '<' or '>'");
      }
    }
    if (values.isEmpty() != (test == Test.EXISTS || test == Test.ABSENT)) {
      throw new IllegalArgumentException(
          "The selector's term for \""
              + key
              + (values.isEmpty() ? "\" needs a value." : "\" takes no values."));
    }
    values = values.stream().distinct().sorted().toList();
  }

  private static void check(String what, String text, @Nullable String problem) {
    if (problem != null) {
      throw new IllegalArgumentException(
          "The label " + what + " \"" + text + "\" " + problem + ".");
    }
  }

  /** Takes the label's value, or null if the object lacks the label. */
  public boolean matches(@Nullable String value) {
    if (value == null) {
      return test == Test.NOT_IN || test == Test.ABSENT;
    }
    return switch (test) {
      case IN -> Collections.binarySearch(values, value) >= 0;
      case NOT_IN -> Collections.binarySearch(values, value) < 0;
      case EXISTS -> true;
      case ABSENT -> false;
      case GREATER, LESS -> {
        Long found = number(value);
        long bound = Long.parseLong(values.get(0));
        yield found != null && (test == Test.GREATER ? found > bound : found < bound);
      }
    };
  }

  private static @Nullable Long number(String text) {
    try {
      return Long.valueOf(text);
    } catch (NumberFormatException notANumber) {
      return null;
    }
  }

  @Override
  public String toString() {
    String all = String.join(",", values);
    return switch (test) {
      case IN -> values.size() == 1 ? key + "=" + all : key + " in (" + all + ")";
      case NOT_IN -> values.size() == 1 ? key + "!=" + all : key + " notin (" + all + ")";
      case EXISTS -> key;
      case ABSENT -> "!" + key;
      case GREATER -> key + ">" + all;
      case LESS -> key + "<" + all;
    };
  }
}
