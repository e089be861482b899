package dev.kindsmith.common.yaml;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserException;
import org.yaml.snakeyaml.parser.ParserImpl;

/** Builds one YAML document's value from the parser's events. */
final class YamlDocument {
  private record Node(@Nullable Object value, Lines place) {}

  /** An anchored node, with its size and height once its own aliases are expanded. */
  private record Anchored(Node node, long values, long characters, int height) {}

  private final Source source;
  private final TextWindow window;
  private final AliasBudget budget;
  private final Parser parser;

  // Empty while the anchored node is still being read.
  private final Map<String, Optional<Anchored>> anchors = new HashMap<>();
  private final Map<String, String> keys = new HashMap<>();
  private final List<Document.RepeatedKey> repeatedKeys = new ArrayList<>();
  private long values;
  private long characters;
  private int deepest;

  YamlDocument(Source source, AliasBudget budget) {
    this.source = source;
    this.window = new TextWindow(source.text(), source.firstLine());
    this.budget = budget;
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE);
    this.parser = new ParserImpl(window, options);
  }

  Document read() {
    window.requirePrintable();
    try {
      parser.getEvent();
      if (parser.getEvent().is(Event.ID.StreamEnd)) {
        return new Document(source.extent(), null, new Lines(window.getLine()), List.of());
      }
      Node root = node(ValuePath.TOP);
      requireEnd();
      return new Document(source.extent(), root.value(), root.place(), repeatedKeys);
    } catch (MarkedYAMLException e) {
      throw YamlErrors.malformed(e, source);
    } catch (YAMLException | IllegalArgumentException e) {
      // The scanner lets a NumberFormatException out for an escape beyond the range of an int.
      throw new YamlException(window.getLine(), "Invalid YAML: an escape or a tag is malformed.");
    }
  }

  private void requireEnd() {
    try {
      parser.getEvent();
      Event next = parser.getEvent();
      if (!next.is(Event.ID.StreamEnd)) {
        throw unexpectedContent(lineOf(next));
      }
    } catch (ParserException noDocumentStart) {
      throw unexpectedContent(noDocumentStart.getProblemMark().getLine());
    }
  }

  private Node node(ValuePath path) {
    int depth = path.size();
    Event event = parser.getEvent();
    if (event instanceof AliasEvent alias) {
      return expand(alias, depth);
    }
    String anchor = ((NodeEvent) event).getAnchor();
    if (anchor == null) {
      return content(event, path);
    }
    long valuesBefore = values;
    long charactersBefore = characters;
    int deepestBefore = deepest;
    deepest = depth;
    anchors.put(anchor, Optional.empty());
    Node node = content(event, path);
    Anchored anchored =
        new Anchored(node, values - valuesBefore, characters - charactersBefore, deepest - depth);
    // The same name may have been given again further in, and the later one wins.
    anchors.replace(anchor, Optional.empty(), Optional.of(anchored));
    deepest = Math.max(deepest, deepestBefore);
    return node;
  }

  private Node expand(AliasEvent alias, int depth) {
    int line = lineOf(alias);
    String name = alias.getAnchor();
    Optional<Anchored> found = anchors.get(name);
    if (found == null) {
      throw new YamlException(
          line,
          "This alias has no anchor before it in the document. Quote text that starts with *.");
    }
    Anchored anchored =
        found.orElseThrow(() -> new YamlException(line, "The anchor of this alias holds itself."));
    budget.spend(anchored.values(), anchored.characters(), line);
    values += anchored.values();
    characters += anchored.characters();
    reach(depth + anchored.height(), line);
    return new Node(anchored.node().value(), anchored.node().place().movedTo(line));
  }

  private Node content(Event event, ValuePath path) {
    int line = lineOf(event);
    values++;
    if (event instanceof ScalarEvent scalar) {
      String text = source.intact(scalar.getValue(), line);
      characters += text.length();
      return new Node(
          YamlScalars.resolve(text, scalar.getTag(), scalar.isPlain(), line), new Lines(line));
    }
    reach(path.size() + 1, line);
    return event.is(Event.ID.SequenceStart) ? list(line, path) : map(line, path);
  }

  private Node list(int line, ValuePath path) {
    List<@Nullable Object> items = new ArrayList<>();
    List<Lines> places = new ArrayList<>();
    while (!parser.checkEvent(Event.ID.SequenceEnd)) {
      Node item = node(path.then(items.size()));
      items.add(jsonValue(item));
      places.add(item.place());
    }
    parser.getEvent();
    return new Node(items, new Lines(line, places));
  }

  private Node map(int line, ValuePath path) {
    Map<String, @Nullable Object> entries = new LinkedHashMap<>();
    Map<String, Lines> places = new LinkedHashMap<>();
    Set<String> merged = new HashSet<>();
    while (!parser.checkEvent(Event.ID.MappingEnd)) {
      boolean isMerge = parser.peekEvent() instanceof ScalarEvent scalar && isMergeKey(scalar);
      Node key = node(path.then(""));
      // A dump of many objects repeats the same few keys.
      String name =
          keys.computeIfAbsent(
              YamlScalars.keyText(key.value(), key.place().line), Function.identity());
      Node value = node(path.then(name));
      if (!isMerge) {
        entries.put(name, jsonValue(value));
        Lines earlier = places.put(name, value.place().movedTo(key.place().line));
        // To override what a merge brought is what merges are for.
        if (earlier != null && !merged.remove(name)) {
          repeatedKeys.add(
              new Document.RepeatedKey(path.then(name), key.place().line, earlier.line));
        }
      } else if (value.value() instanceof List<?> maps) {
        for (int i = maps.size() - 1; i >= 0; i--) {
          merged.addAll(merge(maps.get(i), value.place().child(i), entries, places));
        }
      } else {
        merged.addAll(merge(value.value(), value.place(), entries, places));
      }
    }
    parser.getEvent();
    return new Node(entries, new Lines(line, places.values()));
  }

  // Unlike in the YAML specification, a merge overwrites the keys that were written above it.
  private static Set<String> merge(
      @Nullable Object value,
      Lines place,
      Map<String, @Nullable Object> entries,
      Map<String, Lines> places) {
    if (!(value instanceof Map<?, ?> map)) {
      throw new YamlException(place.line, "The merge key << takes a map or a list of maps.");
    }
    int position = 0;
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      entries.put((String) entry.getKey(), entry.getValue());
      places.put((String) entry.getKey(), place.child(position++));
    }
    return Trees.object(map).keySet();
  }

  static boolean isMergeKey(ScalarEvent key) {
    return key.getValue().equals("<<")
        && (key.getTag() == null ? key.isPlain() : key.getTag().equals(YamlScalars.TAGS + "merge"));
  }

  private static @Nullable Object jsonValue(Node node) {
    if (!(node.value() instanceof Double number)) {
      return node.value();
    }
    if (!Double.isFinite(number)) {
      throw new YamlException(
          node.place().line, "JSON has no .inf or .nan. Put the value in quotes if it is text.");
    }
    return GoNumbers.wholeIfPossible(number);
  }

  private void reach(int depth, int line) {
    if (depth > Documents.MAX_DEPTH) {
      throw Documents.tooDeep(line);
    }
    deepest = Math.max(deepest, depth);
  }

  // kubectl drops such text without a word.
  private static YamlException unexpectedContent(int line) {
    return new YamlException(
        line, "The document ended before this line. Check the indentation, or start one with ---.");
  }

  private static int lineOf(Event event) {
    return event.getStartMark().getLine();
  }
}
