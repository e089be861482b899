package dev.kindsmith.internal.conversion;

import dev.kindsmith.common.value.Trees;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One place at which the functions alone do not bring an object back. Stored objects hold these, so
 * their JSON may never change.
 *
 * @param path keys, and for each list on the way the {@linkplain Fingerprints#ofItems id} of an
 *     item
 * @param was the fingerprint of what the functions gave there, by which an edit is noticed; empty
 *     if they gave nothing
 * @param original the original value as its only item, or no item if there was none
 * @param index where a list had the item, if the whole item was lost
 */
record Remainder(List<String> path, String was, List<@Nullable Object> original, int index) {
  List<Object> toJson() {
    return index == 0 ? List.of(path, was, original) : List.of(path, was, original, index);
  }

  static Remainder fromJson(@Nullable Object json) {
    List<@Nullable Object> parts = Trees.array(json);
    if (parts.size() >= 3
        && parts.get(0) instanceof List<?> steps
        && steps.stream().allMatch(String.class::isInstance)
        && parts.get(1) instanceof String was
        && parts.get(2) instanceof List<?> original
        && original.size() <= 1
        && (parts.size() == 3 ? Integer.valueOf(0) : parts.get(3)) instanceof Integer index
        && index >= 0) {
      List<String> path = steps.stream().map(String.class::cast).toList();
      if (isOpen(path)) {
        return new Remainder(path, was, Trees.array(original), index);
      }
    }
    throw RemainderAnnotation.damaged("it has an entry that no conversion writes");
  }

  /** Anybody who may write the object can write the annotation, but must not rename it that way. */
  private static boolean isOpen(List<String> path) {
    return !path.isEmpty()
        && switch (path.get(0)) {
          case "apiVersion", "kind" -> false;
          case "metadata" ->
              path.size() > 1 && RemainderAnnotation.OPEN_METADATA.contains(path.get(1));
          default -> true;
        };
  }
}
