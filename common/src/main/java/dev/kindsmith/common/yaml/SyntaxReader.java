package dev.kindsmith.common.yaml;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.SyntaxNode.Entry;
import dev.kindsmith.common.yaml.SyntaxNode.Form;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;

/**
 * Finds where each part of a document is written. The document must have been read by {@link
 * DocumentStream}, which has checked its syntax and its limits.
 */
public final class SyntaxReader {
  private final String text;
  private final int base;
  private final TextWindow window;
  private final Parser parser;
  private final Map<String, SyntaxNode> anchors = new HashMap<>();

  private SyntaxReader(String text, int start, int end, Document.Extent extent) {
    this.text = text;
    this.base = start;
    // JSON is YAML, but for the tabs that may indent it. No JSON string holds a bare tab.
    String piece = text.substring(start, end);
    this.window =
        new TextWindow(extent.isJson() ? piece.replace('\t', ' ') : piece, extent.firstLine());
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.parser = new ParserImpl(window, options);
  }

  /**
   * The syntax of the document from one offset to another.
   *
   * @param text the whole file, in which every line ends with a bare line feed
   * @throws YamlException for the rare JSON that is no YAML, such as a key on another line than its
   *     colon
   */
  public static SyntaxNode read(String text, int start, int end, Document.Extent extent) {
    SyntaxReader reader = new SyntaxReader(text, start, end, extent);
    try {
      reader.parser.getEvent();
      reader.parser.getEvent();
      return reader.node();
    } catch (YAMLException unlikeYaml) {
      throw new YamlException(
          reader.window.getLine(),
          "This JSON cannot be edited: a key is over 1,024 characters long, or is not on the line of its colon.");
    }
  }

  private SyntaxNode node() {
    Event event = parser.getEvent();
    int start = base + event.getStartMark().getIndex();
    if (event instanceof AliasEvent alias) {
      SyntaxNode target = Objects.requireNonNull(anchors.get(alias.getAnchor()));
      return new SyntaxNode(
          Form.ALIAS,
          start,
          start,
          endOf(event),
          alias.getAnchor(),
          target.value(),
          List.of(),
          target,
          true);
    }
    SyntaxNode node =
        event instanceof ScalarEvent scalar
            ? scalar(scalar, start)
            : collection((CollectionStartEvent) event, start);
    if (node.anchor() != null) {
      // The same name may have been given again further in, and the later one wins.
      anchors.merge(node.anchor(), node, (other, own) -> other.start() > own.start() ? other : own);
    }
    return node;
  }

  private SyntaxNode scalar(ScalarEvent event, int start) {
    Form form =
        switch (event.getScalarStyle()) {
          case SINGLE_QUOTED -> Form.SINGLE_QUOTED;
          case DOUBLE_QUOTED -> Form.DOUBLE_QUOTED;
          case LITERAL -> Form.LITERAL;
          case FOLDED -> Form.FOLDED;
          default -> Form.PLAIN;
        };
    int end = endOf(event);
    int contentStart = Math.min(end, afterProperties(start, event.getAnchor(), event.getTag()));
    if (form == Form.LITERAL || form == Form.FOLDED) {
      // The parser's mark lies past the blank lines below, which only a + in the header makes
      // content.
      boolean keepsBlankLines = keepsBlankLines(text, contentStart);
      for (end--; !keepsBlankLines && text.charAt(end - 1) <= ' '; ) {
        end--;
      }
    }
    Object value =
        YamlScalars.resolve(event.getValue(), event.getTag(), event.isPlain(), window.getLine());
    return new SyntaxNode(
        form,
        start,
        contentStart,
        end,
        event.getAnchor(),
        value,
        List.of(),
        null,
        event.getAnchor() != null);
  }

  /**
   * Whether the header of the block scalar at an offset has a {@code +}, before or after its digit.
   */
  public static boolean keepsBlankLines(String text, int header) {
    return text.startsWith("+", header + 1) || text.startsWith("+", header + 2);
  }

  private SyntaxNode collection(CollectionStartEvent event, int start) {
    boolean isMap = event.is(Event.ID.MappingStart);
    int contentStart = afterProperties(start, event.getAnchor(), event.getTag());
    List<Entry> entries = new ArrayList<>();
    boolean hasLinks = event.getAnchor() != null;
    int end = contentStart;
    while (!parser.checkEvent(isMap ? Event.ID.MappingEnd : Event.ID.SequenceEnd)) {
      // In a block, an entry starts with its first token, which may be a dash or a question mark.
      int entryStart =
          event.isFlow() ? base + parser.peekEvent().getStartMark().getIndex() : nextToken(end);
      Entry entry =
          isMap
              ? mapEntry(entryStart)
              : new Entry(
                  entryStart, null, "", entryStart + (event.isFlow() ? 0 : 1), node(), false);
      entries.add(entry);
      hasLinks |= entry.node().hasLinks() || (entry.key() != null && entry.key().hasLinks());
      end = entry.node().end();
    }
    int closed = endOf(parser.getEvent());
    boolean hasBrackets = event.isFlow() && text.charAt(contentStart) == (isMap ? '{' : '[');
    Object value =
        isMap ? mapOf(entries) : entries.stream().map(item -> item.node().value()).toList();
    return new SyntaxNode(
        event.isFlow() ? Form.FLOW : Form.BLOCK,
        start,
        contentStart,
        hasBrackets ? closed : end,
        event.getAnchor(),
        value,
        entries,
        null,
        hasLinks);
  }

  private Entry mapEntry(int start) {
    boolean isMerge =
        parser.peekEvent() instanceof ScalarEvent scalar && YamlDocument.isMergeKey(scalar);
    SyntaxNode key = node();
    int colon = nextToken(key.end());
    int valueFrom = text.startsWith(":", colon) ? colon + 1 : key.end();
    SyntaxNode value = node();
    if (value.start() == value.end()) {
      value =
          new SyntaxNode(
              Form.PLAIN, valueFrom, valueFrom, valueFrom, null, null, List.of(), null, false);
    }
    return new Entry(
        start, key, YamlScalars.keyText(key.value(), window.getLine()), valueFrom, value, isMerge);
  }

  private static Map<String, @Nullable Object> mapOf(List<Entry> entries) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (entry.isMerge()) {
        map.putAll(merged(entry.node().value()));
      } else {
        map.put(entry.name(), entry.node().value());
      }
    }
    return map;
  }

  /** What a merge key brings, given its map or its list of maps. Of those, the earlier one wins. */
  public static Map<String, @Nullable Object> merged(@Nullable Object sources) {
    Map<String, @Nullable Object> map = new LinkedHashMap<>(Trees.object(sources));
    List<?> list = Trees.array(sources);
    for (int i = list.size() - 1; i >= 0; i--) {
      map.putAll(Trees.object(list.get(i)));
    }
    return map;
  }

  private int afterProperties(int start, @Nullable String anchor, @Nullable String tag) {
    int at = start;
    for (int left = (anchor == null ? 0 : 1) + (tag == null ? 0 : 1); left > 0; left--) {
      while (at < text.length() && text.charAt(at) > ' ') {
        at++;
      }
      at = nextToken(at);
    }
    return at;
  }

  /** The first offset from here on that is neither white space nor in a comment. */
  private int nextToken(int from) {
    int at = from;
    while (at < text.length() && (text.charAt(at) <= ' ' || text.charAt(at) == '#')) {
      at = text.charAt(at) == '#' ? text.indexOf('\n', at) : at + 1;
    }
    return at;
  }

  private int endOf(Event event) {
    return base + event.getEndMark().getIndex();
  }
}
