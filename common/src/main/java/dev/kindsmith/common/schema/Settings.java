package dev.kindsmith.common.schema;

import dev.kindsmith.common.yaml.JsonText;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The members of an annotation that the user wrote, as plain JSON values. This is how a facet
 * stores one, so a member that was left out has the default that the caller gives.
 */
public record Settings(Map<?, ?> members) {
  /** The settings in a facet's value; none if it is null. */
  public static Settings parse(@Nullable String json) {
    return new Settings(
        json != null && JsonText.read(json) instanceof Map<?, ?> map ? map : Map.of());
  }

  /** Whether the member was written. */
  public boolean has(String name) {
    return members.containsKey(name);
  }

  /** A member as text; empty if it was left out. */
  public String text(String name) {
    return text(name, "");
  }

  /** A member as text. */
  public String text(String name, String otherwise) {
    Object value = members.get(name);
    return value == null ? otherwise : value.toString();
  }

  /** A boolean member. */
  public boolean flag(String name, boolean otherwise) {
    return members.get(name) instanceof Boolean value ? value : otherwise;
  }

  /** An int member. */
  public int number(String name, int otherwise) {
    return members.get(name) instanceof Number value ? value.intValue() : otherwise;
  }

  /** An array of strings or of class names. */
  public List<String> texts(String name) {
    return items(name).stream().map(Object::toString).toList();
  }

  /** An array of annotations. */
  public List<Settings> nested(String name) {
    return items(name).stream().map(item -> new Settings((Map<?, ?>) item)).toList();
  }

  // ecj reports an array that was written without braces as its one item.
  private List<?> items(String name) {
    Object value = members.get(name);
    return value instanceof List<?> list ? list : value == null ? List.of() : List.of(value);
  }
}
