package dev.kindsmith.common.apply;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.common.yaml.YamlException;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One step of a path in a field set, as FieldsV1 spells it: {@code f:spec} for a field, {@code
 * k:{"name":"app"}} for the item with those keys, or {@code v:"red"} for a member of a set. Steps
 * that mean the same have the same text.
 */
public record FieldStep(String text) implements Comparable<FieldStep> {
  private static final String FIELD = "f:";
  private static final String KEYS = "k:";
  private static final String VALUE = "v:";

  /** Go's encoder escapes these, for the sake of HTML. */
  private static final Pattern ESCAPED_BY_GO = Pattern.compile("[<>&\\x{2028}\\x{2029}]");

  /** The step to an object's field, or to a map's key. */
  public static FieldStep field(String name) {
    return new FieldStep(FIELD + name);
  }

  static FieldStep keys(Map<String, @Nullable Object> keys) {
    return new FieldStep(KEYS + json(keys));
  }

  static FieldStep value(@Nullable Object value) {
    return new FieldStep(VALUE + json(value));
  }

  /** The step with this meaning, however its JSON is spaced and ordered. */
  static FieldStep parse(String text) {
    if (text.startsWith(KEYS) || text.startsWith(VALUE)) {
      try {
        return new FieldStep(
            text.substring(0, KEYS.length()) + json(new FieldStep(text).content()));
      } catch (YamlException e) {
        throw new IllegalArgumentException("managedFields have an item whose key is not JSON.", e);
      }
    }
    return new FieldStep(text);
  }

  /** Whether this leads to a field or a key, rather than to an item. */
  public boolean isField() {
    return text.startsWith(FIELD);
  }

  /** Whether this leads to an item that is known by its keys. */
  public boolean isKeyed() {
    return text.startsWith(KEYS);
  }

  /** The name of the field. */
  public String name() {
    return text.substring(FIELD.length());
  }

  /** The keys of the item, or the value of the set's member. */
  public @Nullable Object content() {
    return JsonText.read(text.substring(KEYS.length()));
  }

  @Override
  public int compareTo(FieldStep other) {
    return text.compareTo(other.text);
  }

  /** The step as a server's messages have it: {@code .spec}, {@code [name="app"]}, {@code [=1]}. */
  @Override
  public String toString() {
    if (isField()) {
      return "." + name();
    } else if (!isKeyed()) {
      return "[=" + JsonText.write(content()) + "]";
    }
    return Trees.object(content()).entrySet().stream()
        .map(key -> key.getKey() + "=" + JsonText.write(key.getValue()))
        .collect(Collectors.joining(",", "[", "]"));
  }

  private static String json(@Nullable Object value) {
    return ESCAPED_BY_GO
        .matcher(JsonText.write(canonical(value)))
        .replaceAll(found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
  }

  /** Keys in order, and {@code 2.0} as {@code 2}. */
  private static @Nullable Object canonical(@Nullable Object value) {
    if (value instanceof Map<?, ?>) {
      Map<String, @Nullable Object> sorted = new TreeMap<>();
      Trees.object(value).forEach((key, inner) -> sorted.put(key, canonical(inner)));
      return sorted;
    }
    if (value instanceof Number number && number.doubleValue() == (double) number.longValue()) {
      return number.longValue();
    }
    return value;
  }
}
