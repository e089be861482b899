package dev.kindsmith.processor.declare;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a {@code ///} comment as traditional Javadoc, as far as plain text can tell. */
final class MarkdownComment {
  private static final Pattern FENCE = Pattern.compile("\\s*(```|~~~).*");
  private static final Pattern ITEM = Pattern.compile("\\s*(?:[-*+]|(\\d+[.)]))\\s+(.*)");
  private static final Pattern INLINE =
      Pattern.compile(
          "(?<ticks>`+)(?<code>.+?)\\k<ticks>"
              + "|\\[(?<label>[^\\[\\]]+)]\\((?<url>[^()\\s]+)\\)"
              + "|(?<![\\w\\]])(?:\\[(?<title>[^\\[\\]]+)])?"
              + "\\[(?<reference>(?:(?:[a-z]\\w*\\.)*[A-Z][\\w.]*(?:#\\w+)?|#\\w+)(?:\\([^()]*\\))?)]");

  private MarkdownComment() {}

  static String toJavadoc(String markdown) {
    StringJoiner javadoc = new StringJoiner("\n");
    boolean fenced = false;
    for (String line : markdown.lines().toList()) {
      Matcher item = ITEM.matcher(line);
      if (FENCE.matcher(line).matches()) {
        fenced = !fenced;
        javadoc.add(fenced ? "<pre>" : "</pre>");
      } else if (fenced) {
        javadoc.add(escape(line));
      } else if (item.matches()) {
        String marker = item.group(1) == null ? "<li>" : "<br>" + item.group(1) + " ";
        javadoc.add(marker + inline(item.group(2)));
      } else {
        javadoc.add(inline(line));
      }
    }
    return javadoc.toString();
  }

  private static String inline(String line) {
    Matcher found = INLINE.matcher(line);
    return found.replaceAll(unused -> Matcher.quoteReplacement(replacement(found)));
  }

  private static String replacement(Matcher found) {
    if (found.group("code") != null) {
      return "<code>" + escape(found.group("code").strip()) + "</code>";
    } else if (found.group("url") != null) {
      return found.group("label") + " (" + escape(found.group("url")) + ")";
    }
    return Objects.requireNonNullElse(
        found.group("title"), "{@link " + found.group("reference") + "}");
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("@", "&#64;");
  }
}
