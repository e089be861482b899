package dev.kindsmith.common.yaml;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One document of a file: its value, and the line of each part. */
public final class Document {
  private final @Nullable Object value;
  private final Lines place;

  Document(@Nullable Object value, Lines place) {
    this.value = value;
    this.place = place;
  }

  /**
   * The content as plain values, with maps in the order written. Do not change it: an alias shares
   * its anchor's value, and lines are found by position.
   */
  public @Nullable Object value() {
    return value;
  }

  /**
   * The line, counted from 1, of the value at a path of String keys and Integer indexes. Where the
   * path leaves the document, this is the line of its last step that exists.
   */
  public int line(List<?> path) {
    Object current = value;
    Lines at = place;
    for (Object step : path) {
      int position = -1;
      if (current instanceof Map<?, ?> map && map.containsKey(step)) {
        position = positionOf(step, map.keySet());
        current = map.get(step);
      } else if (current instanceof List<?> list
          && step instanceof Integer index
          && index >= 0
          && index < list.size()) {
        position = index;
        current = list.get(index);
      }
      if (position < 0) {
        break;
      }
      at = at.child(position);
    }
    return at.line;
  }

  private static int positionOf(Object key, Set<?> keys) {
    int position = 0;
    for (Object candidate : keys) {
      if (key.equals(candidate)) {
        break;
      }
      position++;
    }
    return position;
  }
}
