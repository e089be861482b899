package dev.kindsmith.internal.value;

import dev.kindsmith.internal.value.SelectorTerm.Test;
import java.util.ArrayList;
import java.util.List;

/** Reads the text of a label selector. */
public final class SelectorText {
  private static final String SPACES = " \t\r\n";
  private static final String ENDS_A_WORD = SPACES + "=!(),<>";

  private final String text;
  private int position;

  private SelectorText(String text) {
    this.text = text;
  }

  public static List<SelectorTerm> parse(String text) {
    return new SelectorText(text).terms();
  }

  private List<SelectorTerm> terms() {
    List<SelectorTerm> terms = new ArrayList<>();
    while (!isAtEnd()) {
      if (!terms.isEmpty()) {
        require(",", "',' or the end");
      }
      terms.add(term());
    }
    return terms;
  }

  private SelectorTerm term() {
    boolean isNegated = take("!");
    String key = word();
    if (key.isEmpty()) {
      throw expected("a label's key");
    } else if (isNegated) {
      return new SelectorTerm(key, Test.ABSENT, List.of());
    } else if (isAtEnd() || text.startsWith(",", position)) {
      return new SelectorTerm(key, Test.EXISTS, List.of());
    } else if (take("==") || take("=")) {
      return new SelectorTerm(key, Test.IN, List.of(word()));
    } else if (take("!=")) {
      return new SelectorTerm(key, Test.NOT_IN, List.of(word()));
    } else if (take(">")) {
      return new SelectorTerm(key, Test.GREATER, List.of(word()));
    } else if (take("<")) {
      return new SelectorTerm(key, Test.LESS, List.of(word()));
    }
    int start = position;
    String operator = word();
    if (!operator.equals("in") && !operator.equals("notin")) {
      position = start;
      throw expected("=, ==, !=, <, >, in or notin");
    }
    return new SelectorTerm(key, operator.equals("in") ? Test.IN : Test.NOT_IN, set());
  }

  /** A value may be empty, so {@code ()} is the set of the empty value. */
  private List<String> set() {
    require("(", "'('");
    List<String> values = new ArrayList<>();
    do {
      values.add(word());
    } while (take(","));
    require(")", "',' or ')'");
    return values;
  }

  private String word() {
    skipSpaces();
    int start = position;
    while (position < text.length() && ENDS_A_WORD.indexOf(text.charAt(position)) < 0) {
      position++;
    }
    return text.substring(start, position);
  }

  private boolean take(String symbol) {
    skipSpaces();
    boolean isNext = text.startsWith(symbol, position);
    position += isNext ? symbol.length() : 0;
    return isNext;
  }

  private void require(String symbol, String description) {
    if (!take(symbol)) {
      throw expected(description);
    }
  }

  private boolean isAtEnd() {
    skipSpaces();
    return position == text.length();
  }

  private void skipSpaces() {
    while (position < text.length() && SPACES.indexOf(text.charAt(position)) >= 0) {
      position++;
    }
  }

  private IllegalArgumentException expected(String what) {
    return new IllegalArgumentException(
        "The label selector \"" + text + "\" needs " + what + " at column " + (position + 1) + ".");
  }
}
