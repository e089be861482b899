package dev.kindsmith.common.yaml;

import java.util.List;
import java.util.regex.Pattern;

/**
 * A piece of a file's text, in which every line ends with a bare line feed.
 *
 * @param damaged whether some bytes were not valid in the file's encoding
 */
record Source(String text, Document.Extent extent, boolean damaged) {
  private static final char REPLACEMENT = 0xFFFD;
  private static final char NO_BREAK_SPACE = 0xA0;

  private static final Pattern DAMAGE = Pattern.compile("\\p{Cs}");
  private static final Pattern HELM =
      Pattern.compile("\\{\\{-? *+(?:\\.Values|\\.Release|\\.Chart|include )");
  private static final Pattern BARE_DIRECTIVE = Pattern.compile("(?:^\\s*+|[:-] ++)\\{[{%]");

  /** For text from {@link NormalText}. */
  static Source of(String text, Document.Extent extent) {
    boolean damaged = text.indexOf(NormalText.DAMAGE) >= 0 && DAMAGE.matcher(text).find();
    String whole = damaged ? DAMAGE.matcher(text).replaceAll(String.valueOf(REPLACEMENT)) : text;
    return new Source(whole.endsWith("\n") ? whole : whole + "\n", extent, damaged);
  }

  int firstLine() {
    return extent.firstLine();
  }

  /** Whether a syntax error at the line is likely due to a template that was not rendered. */
  boolean looksLikeATemplate(int line) {
    return HELM.matcher(text).find()
        || linesUpTo(line).stream().anyMatch(BARE_DIRECTIVE.asPredicate());
  }

  /** The line, and the two above it. */
  private List<String> linesUpTo(int line) {
    int first = Math.max(firstLine(), line - 2);
    return text.lines().skip(first - firstLine()).limit(Math.max(0, line - first + 1)).toList();
  }

  /** Refuses a value that lost characters in decoding. In a comment such a loss does no harm. */
  String intact(String value, int line) {
    if (damaged && value.indexOf(REPLACEMENT) >= 0) {
      throw new YamlException(line, "This text is not valid UTF-8. Save the file as UTF-8.");
    }
    return value;
  }

  /** A sentence on a likely cause of a syntax error, which often lies just above it; or nothing. */
  String likelyCause(int line) {
    int first = Math.max(firstLine(), line - 2);
    List<String> near = linesUpTo(line);
    for (int i = 0; i < near.size(); i++) {
      String content = near.get(i).strip();
      String cause = null;
      if (content.indexOf(NO_BREAK_SPACE) >= 0) {
        cause = "has a no-break space (U+00A0), which does not count as a space";
      } else if (content.startsWith("//") || content.startsWith("/*")) {
        cause = "is a comment of a kind that neither JSON nor YAML has";
      } else if (content.startsWith("```")) {
        cause = "is a Markdown fence";
      } else if (content.startsWith("{{")) {
        cause = "looks like a template that was not rendered";
      }
      if (cause != null) {
        return " Line " + (first + i) + " " + cause + ".";
      }
    }
    return "";
  }
}
