package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;
import org.jspecify.annotations.Nullable;

/** JSON, or a Java value, that does not fit its type. The message has no sensitive value. */
public final class K8sJsonException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The path to the value. */
  private final String path;

  /** The line, or 0. */
  private final int line;

  /** The column, or 0. */
  private final int column;

  /** The path as {@link FieldPath} spells it, if it is known to the step. */
  private final @Nullable String exactPath;

  /** An error at a path and a position. */
  public K8sJsonException(String message, String path, int line, int column) {
    this(message, path, null, line, column);
  }

  private K8sJsonException(
      String message, String path, @Nullable String exactPath, int line, int column) {
    super(message);
    this.path = path;
    this.exactPath = exactPath;
    this.line = line;
    this.column = column;
  }

  /** As the constructor, for a path whose keys may hold dots. */
  public static K8sJsonException at(String message, FieldPath path, int line, int column) {
    return new K8sJsonException(message, path.steps.dotted(), path.toString(), line, column);
  }

  /** The path to the value, with each key whole. */
  public FieldPath fieldPath() {
    return new FieldPath(ValuePath.parseOrKey(exactPath != null ? exactPath : path));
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
