package dev.kindsmith.common.value;

import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** The text of a {@link ValuePath}. */
final class PathSyntax {
  private static final int SHOWN_LENGTH = 200;
  private static final int LONGEST_INDEX = 9;

  /** Each escape's letter, followed by the character that it stands for. */
  private static final String ESCAPES = "n\nt\tr\rb\bf\f\"\"''\\\\//";

  private final String text;
  private int at;

  private PathSyntax(String text) {
    this.text = text;
  }

  static String format(List<Object> steps) {
    StringBuilder text = new StringBuilder();
    for (Object step : steps) {
      if (step instanceof ItemKey key) {
        StringJoiner pairs = new StringJoiner(",", "[", "]");
        key.values()
            .forEach(
                (name, value) ->
                    pairs.add((name.isEmpty() ? "" : word(name, "")) + "=" + word(value, "./:")));
        text.append(pairs);
      } else if (step instanceof Integer) {
        text.append('[').append(step).append(']');
      } else if (!isBare(step.toString(), "")) {
        text.append('[').append(word(step.toString(), "")).append(']');
      } else {
        text.append(text.isEmpty() ? "" : ".").append(step);
      }
    }
    return text.toString();
  }

  private static boolean isBare(String word, String alsoAllowed) {
    String allowed = "_-$" + alsoAllowed;
    return !word.isEmpty()
        && word.chars().allMatch(c -> Character.isLetterOrDigit(c) || allowed.indexOf(c) >= 0);
  }

  private static String word(String word, String alsoAllowed) {
    if (isBare(word, alsoAllowed)) {
      return word;
    }
    StringBuilder quoted = new StringBuilder("\"");
    word.codePoints()
        .forEach(
            c -> {
              if (Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE) {
                quoted.append(String.format("\\u%04x", c));
              } else {
                quoted.append(c == '"' || c == '\\' ? "\\" : "").appendCodePoint(c);
              }
            });
    return quoted.append('"').toString();
  }

  static ValuePath parse(String text) {
    PathSyntax reader = new PathSyntax(text);
    ValuePath path = ValuePath.TOP;
    while (reader.at < text.length()) {
      path = path.then(reader.step());
    }
    return path;
  }

  private Object step() {
    boolean isFirst = at == 0;
    boolean afterDot = take('.');
    if (take('[')) {
      Object step = bracketed();
      require(take(']'), "expected ]");
      return step;
    }
    require(afterDot || isFirst, "expected . or [");
    String name = bare(".[]\"'*");
    require(!name.isEmpty(), "expected a name; write any other key as [\"key\"]");
    return name;
  }

  private Object bracketed() {
    boolean isQuoted = isQuoteNext();
    // A server writes a key as it is, even one with a space: data[my key].
    String first = isQuoted ? quoted() : bare("]=,", true);
    require(
        isQuoted || !(first.equals("*") || first.startsWith("?")),
        "wildcards and filters are not supported");
    if (take('=')) {
      require(isQuoted || !first.contains(" "), "a name has no space");
      return itemKey(first);
    } else if (isQuoted) {
      return first;
    }
    require(!first.isEmpty(), "expected an index, a quoted key or name=value");
    if (!first.matches("-?[0-9]+")) {
      return first;
    }
    require(
        !first.startsWith("-") && first.length() <= LONGEST_INDEX,
        "an index is from 0 to 999999999");
    return Integer.valueOf(first);
  }

  private ItemKey itemKey(String firstName) {
    Map<String, String> values = new HashMap<>();
    for (String name = firstName; ; ) {
      require(
          values.put(name, isQuoteNext() ? quoted() : bare("],")) == null, "a key is named twice");
      if (!take(',')) {
        return new ItemKey(values);
      }
      name = isQuoteNext() ? quoted() : bare("]=,");
      require(take('='), "expected =");
    }
  }

  private String bare(String stops) {
    return bare(stops, false);
  }

  private String bare(String stops, boolean takesSpaces) {
    int start = at;
    while (at < text.length()
        && stops.indexOf(text.charAt(at)) < 0
        && (takesSpaces || !Character.isWhitespace(text.charAt(at)))) {
      at++;
    }
    return text.substring(start, at);
  }

  private boolean isQuoteNext() {
    return text.startsWith("\"", at) || text.startsWith("'", at);
  }

  private String quoted() {
    char quote = next();
    StringBuilder word = new StringBuilder();
    for (char c = next(); c != quote; c = next()) {
      word.append(c == '\\' ? escaped() : c);
    }
    return word.toString();
  }

  private char escaped() {
    char letter = next();
    for (int i = 0; i < ESCAPES.length(); i += 2) {
      if (ESCAPES.charAt(i) == letter) {
        return ESCAPES.charAt(i + 1);
      }
    }
    require(letter == 'u', "unknown escape");
    String digits = new String(new char[] {next(), next(), next(), next()});
    require(digits.chars().allMatch(HexFormat::isHexDigit), "expected four hexadecimal digits");
    return (char) HexFormat.fromHexDigits(digits);
  }

  private char next() {
    require(at < text.length(), "a quote is not closed");
    return text.charAt(at++);
  }

  private boolean take(char expected) {
    boolean isNext = at < text.length() && text.charAt(at) == expected;
    at += isNext ? 1 : 0;
    return isNext;
  }

  private void require(boolean holds, String problem) {
    if (!holds) {
      String shown = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
      throw new IllegalArgumentException(
          "The path " + shown + " cannot be read at character " + (at + 1) + ": " + problem + ".");
    }
  }
}
