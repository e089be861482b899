package dev.kindsmith.common.yaml;

import java.util.Collection;

/**
 * The line of a value, and the places of the values inside it in their order.
 *
 * <p>A map's entry has the line of its key.
 */
final class Place {
  private static final Place[] NONE = {};

  final int line;
  private final Place[] children;

  Place(int line) {
    this(line, NONE);
  }

  Place(int line, Collection<Place> children) {
    this(line, children.toArray(NONE));
  }

  private Place(int line, Place[] children) {
    this.line = line;
    this.children = children;
  }

  Place child(int index) {
    return children[index];
  }

  Place movedTo(int otherLine) {
    return otherLine == line ? this : new Place(otherLine, children);
  }
}
