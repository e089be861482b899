package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.Document;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.importer.shape.BadInput;
import dev.kindsmith.processor.importer.shape.ImportMessage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value in a file, which knows its line. A null is the same as an absent value. */
public final class Node {
  private static final int LONGEST_QUOTE = 60;
  private static final int PLAIN_DIGITS = 40;

  /** What ends a segment of a URL, escapes it, cannot stand in it, or leads to another folder. */
  private static final Pattern NO_SEGMENT =
      Pattern.compile("[/\\\\?#%;\\p{Z}\\p{C}]|\\A\\.\\.?\\z");

  private final String file;
  private final Document document;
  private final @Nullable Node parent;
  private final Object key;
  private final @Nullable Object value;

  Node(String file, Document document) {
    this(file, document, null, "the document", document.value());
  }

  private Node(
      String file, Document document, @Nullable Node parent, Object key, @Nullable Object value) {
    this.file = file;
    this.document = document;
    this.parent = parent;
    this.key = key;
    this.value = value;
  }

  @Nullable Object value() {
    return value;
  }

  /** Another value at the same place. */
  Node withValue(Object replacement) {
    return new Node(file, document, parent, key, replacement);
  }

  public boolean isPresent() {
    return value != null;
  }

  boolean isObject() {
    return value instanceof Map<?, ?>;
  }

  public boolean has(String name) {
    return value instanceof Map<?, ?> map && map.get(name) != null;
  }

  Node required() {
    if (value == null) {
      throw new BadInput(ImportMessage.MISSING, place(), name());
    }
    return this;
  }

  public Node get(String name) {
    return new Node(file, document, this, name, map().get(name));
  }

  Map<String, Node> entries() {
    Map<String, Node> entries = new LinkedHashMap<>();
    for (Object name : map().keySet()) {
      entries.put(name.toString(), get(name.toString()));
    }
    return entries;
  }

  List<Node> items() {
    if (value == null) {
      return List.of();
    }
    if (!(value instanceof List<?> list)) {
      throw mustBe("a list");
    }
    List<Node> items = new ArrayList<>(list.size());
    for (Object item : list) {
      items.add(new Node(file, document, this, items.size(), item));
    }
    return items;
  }

  /** The string here, which is empty if there is none. */
  public String text() {
    if (value != null && !(value instanceof String)) {
      throw mustBe("a string");
    }
    return value == null ? "" : (String) value;
  }

  String nonEmptyText() {
    if (required().text().isEmpty()) {
      throw mustBe("a name");
    }
    return text();
  }

  /** The string here, which requests will have as one segment of their path. It may be empty. */
  String urlSegment() {
    return urlSegment(text(), name());
  }

  /** A segment that follows from this node, and that messages call by the name. */
  String urlSegment(String segment, String name) {
    if (NO_SEGMENT.matcher(segment).find()) {
      throw new BadInput(ImportMessage.NOT_IN_URL, place(), name, JsonText.write(segment));
    }
    return segment;
  }

  String nonEmptyUrlSegment() {
    return urlSegment(nonEmptyText(), name());
  }

  /**
   * The property names listed here. YAML reads a bare {@code on} or {@code 80} as a boolean or a
   * number, and as a key turns it into the same text as this does.
   */
  public List<String> names() {
    return items().stream()
        .map(
            item ->
                item.value instanceof Boolean || item.value instanceof Number
                    ? item.json()
                    : item.required().text())
        .distinct()
        .toList();
  }

  /** The string here, which must be one of the choices. */
  String oneOf(List<String> choices) {
    if (!(value instanceof String text && choices.contains(text))) {
      throw required().mustBe("one of " + String.join(", ", choices));
    }
    return text;
  }

  boolean isTrue() {
    if (value != null && !(value instanceof Boolean)) {
      throw mustBe("true or false");
    }
    return Boolean.TRUE.equals(value);
  }

  BigDecimal number() {
    if (!(value instanceof Number)) {
      throw mustBe("a number");
    }
    return new BigDecimal(value.toString()).stripTrailingZeros();
  }

  String decimal() {
    BigDecimal number = number();
    return Math.abs(number.scale()) > PLAIN_DIGITS ? number.toString() : number.toPlainString();
  }

  String json() {
    return JsonText.write(value);
  }

  BadInput mustBe(String expected) {
    String found = isObject() ? "an object" : value instanceof List<?> ? "a list" : json();
    String quoted =
        found.length() > LONGEST_QUOTE ? found.substring(0, LONGEST_QUOTE) + "..." : found;
    return new BadInput(ImportMessage.WRONG_VALUE, place(), name(), expected, quoted);
  }

  /** The file and line; for an absent value, those of the object that lacks it. */
  String place() {
    return file + ":" + document.line(path());
  }

  private ValuePath path() {
    return parent == null ? ValuePath.TOP : parent.path().then(key);
  }

  /** The last two steps of the path, which with the line are enough to find the value. */
  public String name() {
    if (parent == null || parent.parent == null) {
      return key.toString();
    }
    if (key instanceof Integer) {
      return parent.name() + "[" + key + "]";
    }
    return (parent.key instanceof Integer ? parent.name() : parent.key) + "." + key;
  }

  private Map<?, ?> map() {
    if (value == null) {
      return Map.of();
    }
    if (!(value instanceof Map<?, ?> map)) {
      throw mustBe("an object");
    }
    return map;
  }
}
