package dev.kindsmith.processor.declare.source;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.text.Spelling;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns Javadoc into the model's plain text, which serves CRDs as well as generated classes. Links
 * become code, because their imports do not travel with them.
 */
public final class JavadocText {
  private static final String FENCE = "```\n";
  private static final Pattern BLOCK_TAG = Pattern.compile("(?m)^\\s*@([a-zA-Z]+)");
  private static final Pattern PARAMETER_NAME = Pattern.compile("\\s+(\\S+)");
  private static final Pattern INLINE_TAG = Pattern.compile("\\{@([a-zA-Z]+)\\s*");
  private static final Pattern HTML_TAG =
      Pattern.compile(
          "(?i)<(/?)(a|b|br|blockquote|cite|code|d[dlt]|div|em|h[1-6]|i|li|ol|p|pre|span|strong|su[bp]"
              + "|table|t[dhrt]|u|ul)(\\s[^<>]*)?/?>");
  private static final Pattern ENTITY =
      Pattern.compile("&(?:#([0-9]{1,5})|#[xX]([0-9a-fA-F]{1,5})|(lt|gt|amp|quot|apos|nbsp));");
  private static final Pattern HREF = Pattern.compile("href=\"([^\"]*)\"");
  private static final Map<String, String> ENTITIES =
      Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'", "nbsp", " ");

  private final StringBuilder text = new StringBuilder();
  private boolean preformatted;
  private String linkTarget = "";

  private JavadocText() {}

  /** The description and the deprecation of an element with this comment. */
  public static Facets facets(@Nullable String comment, boolean deprecated) {
    Map<String, String> sections = sections(comment == null ? "" : comment);
    String description = plain(sections.getOrDefault("", ""));
    if (description.isEmpty()) {
      description = Spelling.capitalized(plain(sections.getOrDefault("return", "")));
    }
    Facets facets =
        description.isEmpty() ? Facets.NONE : Facets.NONE.with(Facet.DESCRIPTION, description);
    return deprecated || sections.containsKey("deprecated")
        ? facets.with(Facet.DEPRECATED, plain(sections.getOrDefault("deprecated", "")))
        : facets;
  }

  /** What a record's comment says of one of its components, as a comment of its own. */
  public static Optional<String> ofComponent(String recordComment, String component) {
    return Optional.ofNullable(sections(recordComment).get("param " + component))
        .map(String::strip);
  }

  /**
   * The text of each block tag by name, that of a parameter as {@code param x}, and the main text
   * under the empty name.
   */
  private static Map<String, String> sections(String comment) {
    Map<String, String> sections = new HashMap<>();
    Matcher inline = INLINE_TAG.matcher(comment);
    String name = "";
    int start = 0;
    int scanned = 0;
    for (Matcher tag = BLOCK_TAG.matcher(comment); tag.find(); ) {
      // An annotation inside {@code ...} may start a line too.
      while (scanned < tag.start() && inline.find(scanned) && inline.start() < tag.start()) {
        scanned = closingBrace(comment, inline.end());
      }
      if (scanned <= tag.start()) {
        sections.putIfAbsent(name, comment.substring(start, tag.start()));
        name = tag.group(1);
        start = tag.end();
        Matcher parameter = PARAMETER_NAME.matcher(comment).region(start, comment.length());
        if (name.equals("param") && parameter.lookingAt()) {
          name = "param " + parameter.group(1);
          start = parameter.end();
        }
      }
    }
    sections.putIfAbsent(name, comment.substring(start));
    return sections;
  }

  private static String plain(String javadoc) {
    JavadocText converter = new JavadocText();
    converter.convert(javadoc);
    return converter.text.toString().replaceAll(" +\n", "\n").replaceAll("\n{3,}", "\n\n").strip();
  }

  private void convert(String javadoc) {
    Matcher inline = INLINE_TAG.matcher(javadoc);
    Matcher html = HTML_TAG.matcher(javadoc);
    Matcher entity = ENTITY.matcher(javadoc);
    int position = 0;
    while (position < javadoc.length()) {
      char next = javadoc.charAt(position);
      if (next == '{' && inline.region(position, javadoc.length()).lookingAt()) {
        int end = closingBrace(javadoc, inline.end());
        inlineTag(inline.group(1), javadoc.substring(inline.end(), end));
        position = end + 1;
      } else if (next == '<' && html.region(position, javadoc.length()).lookingAt()) {
        htmlTag(html.group(2).toLowerCase(Locale.ROOT), html.group(1).isEmpty(), html.group());
        position = html.end();
      } else if (next == '&' && entity.region(position, javadoc.length()).lookingAt()) {
        text.append(decode(entity));
        position = entity.end();
      } else if (javadoc.startsWith("\n\n", position) && !preformatted) {
        text.append("\n\n");
        position += 2;
      } else {
        append(next);
        position++;
      }
    }
  }

  private void inlineTag(String name, String content) {
    switch (name) {
      case "return" -> text.append(Spelling.capitalized(plain(content))).append('.');
      case "inheritDoc" -> {}
      case "code" -> literal(preformatted ? content : "`" + content + "`");
      case "link", "linkplain", "value" -> {
        String[] parts = content.strip().split("\\s+(?![^(]*\\))", 2);
        if (parts.length > 1) {
          convert(parts[1]);
        } else {
          literal("`" + parts[0].replaceFirst("^#", "").replace('#', '.') + "`");
        }
      }
      default -> literal(content);
    }
  }

  private void htmlTag(String name, boolean opens, String tag) {
    switch (name) {
      case "p",
          "ul",
          "ol",
          "dl",
          "div",
          "table",
          "blockquote",
          "h1",
          "h2",
          "h3",
          "h4",
          "h5",
          "h6" ->
          text.append("\n\n");
      case "br", "tr", "dt", "dd" -> text.append(opens ? "\n" : "");
      case "li" -> text.append(opens ? "\n- " : "");
      case "code", "tt" -> text.append(preformatted ? "" : "`");
      case "pre" -> {
        preformatted = opens;
        text.replace(0, text.length(), text.toString().stripTrailing());
        text.append(opens ? "\n\n" + FENCE : "\n" + FENCE + "\n");
      }
      case "a" -> {
        Matcher href = HREF.matcher(tag);
        text.append(opens || linkTarget.isEmpty() ? "" : " (" + linkTarget + ")");
        linkTarget = href.find() ? href.group(1) : "";
      }
      default -> {}
    }
  }

  private void literal(String content) {
    content.chars().forEach(character -> append((char) character));
  }

  private void append(char character) {
    if (preformatted
        && character == '\n'
        && text.indexOf(FENCE, text.length() - FENCE.length()) >= 0) {
      return;
    } else if (preformatted || !Character.isWhitespace(character)) {
      text.append(character);
    } else if (!text.isEmpty() && !Character.isWhitespace(text.charAt(text.length() - 1))) {
      text.append(' ');
    }
  }

  private static String decode(Matcher entity) {
    if (entity.group(3) != null) {
      return ENTITIES.getOrDefault(entity.group(3), "");
    }
    return Character.toString(
        entity.group(1) != null
            ? Integer.parseInt(entity.group(1))
            : Integer.parseInt(entity.group(2), 16));
  }

  private static int closingBrace(String javadoc, int start) {
    int depth = 1;
    for (int i = start; i < javadoc.length(); i++) {
      depth += javadoc.charAt(i) == '{' ? 1 : javadoc.charAt(i) == '}' ? -1 : 0;
      if (depth == 0) {
        return i;
      }
    }
    return javadoc.length();
  }
}
