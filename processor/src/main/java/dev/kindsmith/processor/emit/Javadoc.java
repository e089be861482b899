package dev.kindsmith.processor.emit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the model's plain text into Javadoc that no content can break. */
public final class Javadoc {
  private static final int WIDTH = 92;
  private static final Pattern CODE = Pattern.compile("`([^`\n]+)`");

  /** What can stand inside an inline code tag as it is. */
  private static final Pattern SAFE_CODE = Pattern.compile("[ -~&&[^{}\\\\@*]]+");

  private Javadoc() {}

  /**
   * The description, or else the fallback, which must already be Javadoc. Ends with a line break.
   */
  public static String describe(Facets facets, String fallback) {
    String description = facets.get(Facet.DESCRIPTION);
    StringJoiner paragraphs = new StringJoiner("\n\n<p>", "", "\n");
    if (description == null || description.isBlank()) {
      paragraphs.add(fallback);
    } else {
      for (String paragraph : description.strip().split("\\R\\s*\\R", -1)) {
        paragraphs.add(wrap(inline(paragraph).replace("\n- ", "\n<br>- ")));
      }
    }
    String serverDefault = facets.get(Facet.DEFAULT);
    if (serverDefault != null) {
      paragraphs.add("The server's default is " + code(serverDefault) + ".");
    }
    return paragraphs.toString();
  }

  /** The description and any deprecation as one paragraph, for a parameter. */
  static String summarize(Facets facets, String fallback) {
    String description = Objects.requireNonNullElse(facets.get(Facet.DESCRIPTION), "");
    String deprecation = facets.get(Facet.DEPRECATED);
    return wrap(
        (description.isBlank() ? fallback : oneLine(description))
            + (deprecation == null ? "" : " Deprecated. " + oneLine(deprecation)));
  }

  /** The deprecated tag with its line break, or nothing. */
  static String deprecation(Facets facets) {
    String reason = facets.get(Facet.DEPRECATED);
    if (reason == null) {
      return "";
    }
    return "@deprecated " + (reason.isBlank() ? "In the API." : wrap(oneLine(reason))) + "\n";
  }

  /** Text in code font. */
  public static String code(String text) {
    if (text.isBlank()) {
      return "{@code \"\"}";
    }
    return SAFE_CODE.matcher(text).matches()
        ? "{@code " + text + "}"
        : "<code>" + escape(text) + "</code>";
  }

  private static String oneLine(String text) {
    return inline(text.strip().replaceAll("\\s+", " "));
  }

  private static String inline(String text) {
    StringBuilder html = new StringBuilder();
    int copied = 0;
    for (Matcher code = CODE.matcher(text); code.find(); copied = code.end()) {
      html.append(escape(text.substring(copied, code.start()))).append(code(code.group(1)));
    }
    return html.append(escape(text.substring(copied))).toString();
  }

  private static String escape(String text) {
    StringBuilder html = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      switch (next) {
        case '&' -> html.append("&amp;");
        case '<' -> html.append("&lt;");
        case '>' -> html.append("&gt;");
        // An at sign starts a tag, a backslash a Unicode escape; a leading star would be dropped.
        case '@', '\\', '*' -> html.append("&#").append((int) next).append(';');
        case '\n' -> html.append(next);
        default -> html.append(isLineBreakOrControl(next) ? ' ' : next);
      }
    }
    return html.toString();
  }

  private static boolean isLineBreakOrControl(char character) {
    return Character.isISOControl(character) || character == 0x2028 || character == 0x2029;
  }

  private static String wrap(String html) {
    char[] text = html.toCharArray();
    int lineStart = 0;
    int lastSpace = -1;
    for (int i = 0; i < text.length; i++) {
      if (text[i] == '\n') {
        lineStart = i + 1;
      } else if (text[i] == ' ') {
        lastSpace = i;
      } else if (i - lineStart >= WIDTH && lastSpace > lineStart) {
        text[lastSpace] = '\n';
        lineStart = lastSpace + 1;
      }
    }
    return new String(text);
  }
}
