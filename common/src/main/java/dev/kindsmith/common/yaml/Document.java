package dev.kindsmith.common.yaml;

import dev.kindsmith.common.value.ValuePath;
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
   * The line, counted from 1, of the value at a path. Where the path leaves the document, this is
   * the line of its last step that exists.
   */
  public int line(ValuePath path) {
    Object current = value;
    Lines at = place;
    for (Object step : path.steps()) {
      int position = -1;
      if (current instanceof Map<?, ?> map && map.containsKey(step)) {
        position = positionOf(step, map.keySet());
        current = map.get(step);
      } else if (current instanceof List<?> list) {
        position = ValuePath.indexIn(list, step);
        current = position < 0 ? null : list.get(position);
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
