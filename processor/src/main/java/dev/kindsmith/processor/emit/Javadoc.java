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

  private static final Pattern FENCED = Pattern.compile("(?ms)^```\\w*\n(\\s*+\\S.*?)^```$");
  private static final Pattern ITEM = Pattern.compile("(?:^|\n)- (?=\\S)");
  private static final Pattern NUMBERED = Pattern.compile("\n(?=[0-9]+[.)] )");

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
      paragraphs.add(blocks(description.strip()));
    }
    String serverDefault = facets.get(Facet.DEFAULT);
    if (serverDefault != null) {
      paragraphs.add("The server's default is " + code(serverDefault) + ".");
    }
    return paragraphs.toString();
  }

  /** Paragraphs, lists and fenced code, as Markdown writes them. */
  private static String blocks(String text) {
    StringBuilder html = new StringBuilder();
    int copied = 0;
    for (Matcher fence = FENCED.matcher(text); fence.find(); copied = fence.end()) {
      paragraphs(text.substring(copied, fence.start()), html);
      html.append(html.isEmpty() ? "" : "\n\n").append("<pre>\n").append(escape(fence.group(1)));
      html.append("</pre>");
    }
    paragraphs(text.substring(copied), html);
    return html.toString();
  }

  private static void paragraphs(String text, StringBuilder html) {
    for (String paragraph : text.strip().split("\\R\\s*\\R", -1)) {
      String[] parts = ITEM.split(paragraph, -1);
      if (!parts[0].isBlank()) {
        html.append(html.isEmpty() ? "" : "\n\n<p>");
        html.append(wrap(NUMBERED.matcher(inline(parts[0])).replaceAll("\n<br>")));
      }
      if (parts.length > 1) {
        html.append(html.isEmpty() ? "" : "\n\n").append("<ul>\n");
        for (int i = 1; i < parts.length; i++) {
          html.append("<li>").append(wrap(inline(parts[i]))).append('\n');
        }
        html.append("</ul>");
      }
    }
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

  /** The tag that links to upstream's page, with its line break, or nothing. */
  static String reference(Facets facets) {
    String url = facets.get(Facet.REFERENCE);
    return url == null ? "" : "@see <a href=\"" + escape(url) + "\">Kubernetes API reference</a>\n";
  }

  /** Text in code font. */
  public static String code(String text) {
    if (text.isBlank()) {
      return "{@code \"\"}";
    }
    return isSafeInCodeTag(text)
        ? "{@code " + text + "}"
        : "<code>" + escape(text).replace("{", "&#123;").replace("}", "&#125;") + "</code>";
  }

  private static boolean isSafeInCodeTag(String text) {
    for (int i = 0; i < text.length(); i++) {
      char next = text.charAt(i);
      if (next < ' ' || next > '~' || "{}\\@*".indexOf(next) >= 0) {
        return false;
      }
    }
    return true;
  }

  private static String oneLine(String text) {
    return inline(FENCED.matcher(text).replaceAll("$1").strip().replaceAll("\\s+", " "));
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
