package dev.kindsmith.common.yaml;

import java.util.Collection;

/**
 * The line of a value, and the places of the values inside it in their order.
 *
 * <p>A map's entry has the line of its key.
 */
final class Lines {
  private static final Lines[] NONE = {};

  final int line;
  private final Lines[] children;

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
}
