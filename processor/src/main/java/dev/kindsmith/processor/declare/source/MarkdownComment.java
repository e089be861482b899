package dev.kindsmith.processor.declare.source;

import java.util.Objects;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites a {@code ///} comment as traditional Javadoc, as far as plain text can tell. */
public final class MarkdownComment {
  private static final Pattern FENCE = Pattern.compile("\\s*(```|~~~).*");
  private static final Pattern ITEM = Pattern.compile("\\s*(?:[-*+]|(\\d+[.)]))\\s+(.*)");
  private static final Pattern HEADING = Pattern.compile(" {0,3}#{1,6}\\s+(.*?)(?:\\s+#+)?\\s*");
  private static final Pattern RULE = Pattern.compile("\\s*([-=*_])\\1{2,}\\s*");
  private static final Pattern INLINE =
      Pattern.compile(
          "\\\\(?<escaped>\\p{Punct})"
              + "|(?<ticks>`+)(?<code>.+?)\\k<ticks>"
              + "|(?<tag>\\{@[^{}]*})"
              + "|(?<![\\w*])(?<marks>\\*{1,3}|_{1,3})(?<stressed>(?>\\\\.|[^\\s*_])(?:.*?[^\\s\\\\])??)\\k<marks>(?![\\w*])"
              + "|<(?<address>[a-z]+://[^<>\\s]+)>"
              + "|!?\\[(?<label>[^\\[\\]]+)]\\((?<url>[^()\\s]+)(?:\\s+\"[^\"]*\")?\\)"
              + "|(?<![\\w\\]])(?:\\[(?<title>[^\\[\\]]+)])?"
              + "\\[(?<reference>(?:(?:[a-z]\\w*\\.)*[A-Z][\\w.]*(?:#\\w+)?|#\\w+)(?:\\([^()]*\\))?)]",
          Pattern.DOTALL);

  private final StringJoiner javadoc = new StringJoiner("\n");

  /** The lines of the paragraph so far. Emphasis and links may run over several. */
  private final StringBuilder prose = new StringBuilder();

  private boolean isFenced;
  private boolean isVerbatim;
  private boolean inList;

  private MarkdownComment() {}

  public static String toJavadoc(String markdown) {
    MarkdownComment comment = new MarkdownComment();
    markdown.lines().forEach(comment::line);
    comment.setVerbatim(false);
    return comment.javadoc.toString();
  }

  private void line(String line) {
    if (FENCE.matcher(line).matches()) {
      isFenced = !isFenced;
      setVerbatim(isFenced);
    } else if (isFenced || (isVerbatim && line.isBlank())) {
      javadoc.add(escape(line));
    } else if (line.startsWith("|") || (line.startsWith("    ") && prose.isEmpty() && !inList)) {
      // Plain text has no tables, so one stays as it was drawn.
      setVerbatim(true);
      javadoc.add(escape(line.replaceFirst("^ {4}", "")));
    } else {
      if (isVerbatim) {
        setVerbatim(false);
      }
      prose(line.replaceFirst("^> ?", ""));
    }
  }

  private void prose(String line) {
    Matcher heading = HEADING.matcher(line);
    Matcher item = ITEM.matcher(line);
    if (line.isBlank() || RULE.matcher(line).matches()) {
      endProse();
      javadoc.add("");
    } else if (heading.matches()) {
      endProse();
      javadoc.add("<p>" + inline(heading.group(1)) + "<p>");
    } else if (item.matches()) {
      endProse();
      inList = true;
      prose.append(item.group(1) == null ? "<li>" : "<br>" + item.group(1) + " ");
      prose.append(item.group(2));
    } else {
      inList &= !prose.isEmpty() || line.startsWith(" ");
      prose.append(prose.isEmpty() ? "" : "\n").append(line);
    }
  }

  private void endProse() {
    if (!prose.isEmpty()) {
      javadoc.add(inline(prose.toString()));
      prose.setLength(0);
    }
  }

  private void setVerbatim(boolean verbatim) {
    endProse();
    if (verbatim != isVerbatim) {
      javadoc.add(verbatim ? "<pre>" : "</pre>");
    }
    isVerbatim = verbatim;
  }

  private static String inline(String text) {
    Matcher found = INLINE.matcher(text);
    return found.replaceAll(unused -> Matcher.quoteReplacement(replacement(found)));
  }

  private static String replacement(Matcher found) {
    if (found.group("escaped") != null) {
      return escape(found.group("escaped"));
    } else if (found.group("code") != null) {
      return "<code>" + escape(found.group("code").strip()) + "</code>";
    } else if (found.group("tag") != null) {
      return found.group("tag");
    } else if (found.group("stressed") != null) {
      return inline(found.group("stressed"));
    } else if (found.group("address") != null) {
      return escape(found.group("address"));
    } else if (found.group("url") != null) {
      return inline(found.group("label")) + " (" + escape(found.group("url")) + ")";
    }
    return Objects.requireNonNullElse(
        found.group("title"), "{@link " + found.group("reference") + "}");
  }

  private static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace("@", "&#64;")
        .replace("{", "&#123;");
  }
}
