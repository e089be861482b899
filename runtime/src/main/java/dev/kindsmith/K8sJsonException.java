package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;

/** JSON, or a Java value, that does not fit its type. The message has no sensitive value. */
public final class K8sJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The path to the value. */
  private final String path;

  /** The line, or 0. */
  private final int line;

  /** The column, or 0. */
  private final int column;

  /** An error at a path and a position. */
  public K8sJsonException(String message, String path, int line, int column) {

    super(message);
    this.path = path;

    this.line = line;
    this.column = column;
  }

  /** The same path as {@link #path}, as an object. */
  public FieldPath fieldPath() {
    return new FieldPath(ValuePath.parseOrKey(path));
  }

  /** The wire names and indexes that lead to the value, such as {@code spec.ports[0].name}. */
  public String path() {
    return path;
  }

  /** The line, counted from 1; 0 if the value did not come from text. */
  public int line() {
    return line;
  }

  /** The column, counted from 1; 0 if the value did not come from text. */
  public int column() {
    return column;
  }
}
