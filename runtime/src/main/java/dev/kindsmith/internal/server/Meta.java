package dev.kindsmith.internal.server;

import dev.kindsmith.common.value.Trees;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes the metadata of an object that is a plain tree. */
public final class Meta {
  private Meta() {}

  /** The object's own metadata map, which is added if there is none. */
  public static Map<String, @Nullable Object> edit(Map<String, @Nullable Object> object) {
    return Trees.objectIn(object, "metadata");
  }

  /** A field of the metadata, or null. */
  public static @Nullable Object get(@Nullable Object object, String field) {
    return Trees.at(object, "metadata", field);
  }

  /** A field of the metadata as text, which is empty if there is none. */
  public static String text(@Nullable Object object, String field) {
    return Trees.text(object, "metadata", field);
  }

  /** A list in the metadata, which is empty if there is none. */
  public static List<@Nullable Object> list(@Nullable Object object, String field) {
    return Trees.array(get(object, field));
  }

  /** Sets a field of the metadata. As on a server, null and empty values leave it out. */
  public static void set(
      Map<String, @Nullable Object> object, String field, @Nullable Object value) {
    if (value == null || "".equals(value) || (value instanceof List<?> list && list.isEmpty())) {
      edit(object).remove(field);
    } else {
      edit(object).put(field, value);
    }
  }

  /** A copy with one field of the metadata set. It shares all else with the object. */
  public static Map<String, @Nullable Object> with(
      Map<String, @Nullable Object> object, String field, @Nullable Object value) {
    Map<String, @Nullable Object> copy = new LinkedHashMap<>(object);
    copy.put("metadata", new LinkedHashMap<>(Trees.object(object.get("metadata"))));
    set(copy, field, value);
    return copy;
  }

  /** Whether the object has been deleted, and waits for its finalizers. */
  public static boolean isTerminating(@Nullable Object object) {
    return get(object, "deletionTimestamp") != null;
  }

  /** The seconds that a deleted object has been given to stop, or 0. */
  public static long gracePeriod(@Nullable Object object) {
    return Trees.number(object, "metadata", "deletionGracePeriodSeconds");
  }

  /** The object's labels. */
  public static Map<String, String> labels(@Nullable Object object) {
    Map<String, String> labels = new HashMap<>();
    Trees.object(get(object, "labels"))
        .forEach((key, value) -> labels.put(key, Objects.toString(value, "")));
    return labels;
  }

  /** The uids that the object's owner references name. */
  public static List<String> ownerUids(@Nullable Object object) {
    return list(object, "ownerReferences").stream()
        .map(reference -> Trees.text(reference, "uid"))
        .toList();
  }
}
