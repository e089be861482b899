package dev.kindsmith.common.yaml;

import dev.kindsmith.common.value.ValuePath;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One document of a file: its value, and the line of each part. */
public final class Document {
  /** A key that an object has more than once. Its last value counts, as it does for kubectl. */
  public record RepeatedKey(ValuePath path, int line, int earlierLine) {}

  /**
   * Where a document's text starts and ends in its file. Lines count from 1, and columns from 0.
   */
  public record Extent(
      int firstLine, int firstColumn, int lastLine, int lastColumn, boolean isJson) {}

  private final Extent extent;
  private final @Nullable Object value;
  private final Lines lines;
  private final List<RepeatedKey> repeatedKeys;

  Document(Extent extent, @Nullable Object value, Lines lines, List<RepeatedKey> repeatedKeys) {
    this.extent = extent;
    this.value = value;
    this.lines = lines;
    this.repeatedKeys = List.copyOf(repeatedKeys);
  }

  /**
   * The content as plain values, with maps in the order written. Do not change it: an alias shares
   * its anchor's value, and lines are found by position.
   */
  public @Nullable Object value() {
    return value;
  }

  public Extent extent() {
    return extent;
  }

  /** In the order written. */
  public List<RepeatedKey> repeatedKeys() {
    return repeatedKeys;
  }

  /**
   * The line, counted from 1, of the value at a path. Where the path leaves the document, this is
   * the line of its last step that exists.
   */
  public int line(ValuePath path) {
    Object current = value;
    Lines at = lines;
    for (Object step : path.steps()) {
      int position = -1;
      if (current instanceof Map<?, ?> map && map.containsKey(step)) {
        position = at.positionOf(step, map.keySet());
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
}
