package dev.kindsmith.common.yaml;

import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.scanner.ScannerException;

/**
 * Words for SnakeYAML's errors. Its own quote the text, which may be a Secret's, so these go by the
 * error's class and by the characters where it starts and ends.
 */
final class YamlErrors {
  private static final String QUOTE_IT = " Put the value in quotes if it is text.";

  private YamlErrors() {}

  static YamlException malformed(MarkedYAMLException error, Source source) {
    Mark end = error.getProblemMark();
    Mark start = error.getContextMark();
    String text = source.text();
    char found = charAt(text, end);
    if (found == '\t') {
      return new YamlException(end.getLine(), "Indent with spaces, not with tabs.");
    }
    // The context is one of a few fixed phrases, such as "while parsing a block mapping".
    String context =
        error.getContext() == null || start == null
            ? ""
            : " (" + error.getContext() + " from line " + start.getLine() + ")";
    String cause =
        cause(
            start == null ? found : charAt(text, start), found, error instanceof ScannerException);
    return new YamlException(
        end.getLine(),
        "Invalid YAML at column "
            + (end.getColumn() + 1)
            + context
            + ": "
            + cause
            + source.likelyCause(end.getLine()));
  }

  private static String cause(char first, char found, boolean isInsideAToken) {
    if (first == '!'
        || first == '&'
        || first == '*'
        || first == '@'
        || first == '`'
        || first == '%') {
      return "the value starts with a character that YAML keeps for itself." + QUOTE_IT;
    } else if (!isInsideAToken) {
      return first == '[' || first == '{'
          ? "a comma or a closing bracket is missing."
          : "this does not fit here. Check the indentation, and that text with a bracket or a quote is all in quotes.";
    }
    return switch (first) {
      case '"' ->
          "a quote is not closed, or a backslash starts no escape. In single quotes a backslash is text.";
      case '\'' -> "a quote is not closed.";
      case '|', '>' -> "the block's header or its indentation is malformed.";
      default ->
          found == ':'
              ? "mapping values are not allowed here. Check the indentation." + QUOTE_IT
              : "expected a key with a colon after it, or a list's item at the level of the others.";
    };
  }

  private static char charAt(String text, Mark mark) {
    return mark.getIndex() < text.length() ? text.charAt(mark.getIndex()) : 0;
  }
}
