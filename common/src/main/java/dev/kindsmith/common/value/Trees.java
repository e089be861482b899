package dev.kindsmith.common.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Helpers for plain JSON values. */
public final class Trees {
  private Trees() {}

  /** A deep, mutable copy, in which asking for an absent key logs nothing. */
  public static @Nullable Object copy(@Nullable Object value) {
    if (value instanceof Map<?, ?> map) {
      return copyObject(map);
    } else if (value instanceof List<?> list) {
      List<@Nullable Object> copy = new ArrayList<>(list.size());
      for (Object item : list) {
        copy.add(copy(item));
      }
      return copy;
    }
    return value;
  }

  public static Map<String, @Nullable Object> copyObject(Map<?, ?> map) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>();
    for (Map.Entry<?, ?> entry : map.entrySet()) {
      copy.put((String) entry.getKey(), copy(entry.getValue()));
    }
    return copy;
  }

  /**
   * The value itself if it is an object. Any other value reads as an empty object that cannot be
   * added to, so that no write is lost in silence. To write, use {@link #objectIn}.
   */
  @SuppressWarnings("unchecked") // JSON keys are strings.
  public static Map<String, @Nullable Object> object(@Nullable Object value) {
    return value instanceof Map<?, ?>
        ? (Map<String, @Nullable Object>) value
        : Collections.emptyMap();
  }

  /**
   * The object under a key, which is added if the key has no value.
   *
   * @throws IllegalArgumentException if the key has a value that is no object
   */
  public static Map<String, @Nullable Object> objectIn(
      Map<String, @Nullable Object> parent, String key) {
    Object value = parent.computeIfAbsent(key, absent -> new LinkedHashMap<>());
    if (!(value instanceof Map<?, ?>)) {
      throw new IllegalArgumentException(ValuePath.TOP.then(key) + " must be an object.");
    }
    return object(value);
  }

  /**
   * The value itself if it is an array. Any other reads as an empty one that cannot be added to.
   */
  @SuppressWarnings("unchecked") // Any value may be an item.
  public static List<@Nullable Object> array(@Nullable Object value) {
    return value instanceof List<?> ? (List<@Nullable Object>) value : Collections.emptyList();
  }

  /** The value under a path of keys, or null. */
  public static @Nullable Object at(@Nullable Object value, String... keys) {
    for (String key : keys) {
      value = value instanceof Map<?, ?> map ? map.get(key) : null;
    }
    return value;
  }

  /** The scalar under a path of keys as text, which is empty if there is none. */
  public static String text(@Nullable Object value, String... keys) {
    return Objects.toString(at(value, keys), "");
  }

  /** The items of the array under a path of keys, each as text. */
  public static List<String> texts(@Nullable Object value, String... keys) {
    return array(at(value, keys)).stream().map(String::valueOf).toList();
  }

  /** The whole number under a path of keys, or 0 if there is none. */
  public static long number(@Nullable Object value, String... keys) {
    return at(value, keys) instanceof Number number ? number.longValue() : 0;
  }

  /** Whether the value under a path of keys is {@code true}. */
  public static boolean isTrue(@Nullable Object value, String... keys) {
    return at(value, keys) instanceof Boolean flag && flag;
  }

  /** A mutable object with one entry. */
  public static Map<String, @Nullable Object> objectOf(String key, @Nullable Object value) {
    Map<String, @Nullable Object> object = new LinkedHashMap<>();
    object.put(key, value);
    return object;
  }

  /**
   * A mutable object of alternating keys and values, without the values that are null or empty
   * text.
   */
  public static Map<String, Object> present(@Nullable Object... keysAndValues) {
    Map<String, Object> object = new LinkedHashMap<>();
    for (int i = 0; i < keysAndValues.length; i += 2) {
      Object value = keysAndValues[i + 1];
      if (value != null && !value.equals("")) {
        object.put(String.valueOf(keysAndValues[i]), value);
      }
    }
    return object;
  }

  /** The entries of an object that have one of the names. */
  public static Map<String, @Nullable Object> pick(
      @Nullable Object value, Collection<String> names) {
    Map<String, @Nullable Object> picked = new LinkedHashMap<>(object(value));
    picked.keySet().retainAll(names);
    return picked;
  }
}
