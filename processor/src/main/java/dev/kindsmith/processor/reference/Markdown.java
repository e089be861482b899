package dev.kindsmith.processor.reference;

import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts users' text into a line or a table's cell so that it stays text. */
final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]|~#$]|^[-+=]|(?<=^\\d{1,9})[.)]");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  /** What {@code @code} in a comment has become. */
  private static final Pattern CODE_SPAN = Pattern.compile("(?<!`)`([^`\\r\\n]+)`(?!`)");

  private Markdown() {}

  /** A description on one line. Its code spans and its paragraphs are kept, and no other markup. */
  static String prose(String description) {
    StringBuilder line = new StringBuilder();
    int end = 0;
    for (Matcher spans = CODE_SPAN.matcher(description); spans.find(); end = spans.end()) {
      line.append(text(description.substring(end, spans.start()))).append(code(spans.group(1)));
    }
    return line.append(text(description.substring(end))).toString().strip();
  }

  static String text(String text) {
    return MARKUP
        .matcher(text)
        .replaceAll("\\\\$0")
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replaceAll("\\R\\h*\\R\\s*", "<br><br>")
        .replaceAll("\\R\\h*", " ");
  }

  /**
   * A code span. A pipe in one ends a table's cell unless it is escaped, and outside a table the
   * escape would show, so text with a pipe is set as HTML.
   */
  static String code(String text) {
    String line = text.replaceAll("\\R\\h*", " ");
    if (line.contains("|") || line.isBlank()) {
      return "<code>" + text(line).replace("\\|", "&#124;") + "</code>";
    }
    int longest =
        BACKTICKS.matcher(line).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(longest + 1);
    return longest == 0 ? fence + line + fence : fence + " " + line + " " + fence;
  }

  /** A code span for each value, with commas between them. */
  static String codes(Collection<?> values) {
    return values.stream()
        .map(value -> code(String.valueOf(value)))
        .collect(Collectors.joining(", "));
  }

  static String row(String... cells) {
    return "| " + String.join(" | ", cells) + " |\n";
  }

  static String header(String... names) {
    return row(names) + "|---".repeat(names.length) + "|\n";
  }
}
