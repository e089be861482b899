package dev.kindsmith.common.yaml;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The line of a value, and the lines of the values inside it in their order.
 *
 * <p>A map's entry has the line of its key.
 */
final class Lines {
  private static final Lines[] NONE = {};

  final int line;
  private final Lines[] children;

  /** For a map that was asked about, the position of each key. */
  private volatile @Nullable Map<Object, Integer> positions;

  Lines(int line) {
    this(line, NONE);
  }

  Lines(int line, Collection<Lines> children) {
    this(line, children.toArray(NONE));
  }

  private Lines(int line, Lines[] children) {
    this.line = line;
    this.children = children;
  }

  Lines child(int index) {
    return children[index];
  }

  Lines movedTo(int otherLine) {
    return otherLine == line ? this : new Lines(otherLine, children);
  }

  /** The position of a key that the map here has. */
  int positionOf(Object key, Set<?> keys) {
    Map<Object, Integer> known = positions;
    if (known == null) {
      known = new HashMap<>();
      for (Object candidate : keys) {
        known.put(candidate, known.size());
      }
      positions = known;
    }
    return Objects.requireNonNull(known.get(key));
  }
}
