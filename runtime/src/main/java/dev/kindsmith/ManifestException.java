package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;

/**
 * A manifest that cannot be read. The message has a line for each problem found in the file, and
 * the accessors describe the first.
 */
public final class ManifestException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** The file's name. */
  private final String source;

  /** The line. */
  private final int line;

  /** The path to the value. */
  private final String path;

  /** The path as {@link FieldPath} spells it. */
  private final String exactPath;

  ManifestException(String message, String source, int line, ValuePath path) {
    super(message);
    this.source = source;
    this.line = line;
    this.path = path.dotted();
    this.exactPath = path.toString();
  }

  /** The file's path, or the name given to the stream. */
  public String source() {
    return source;
  }

  /** The line, counted from 1. */
  public int line() {
    return line;
  }

  /** The path within the document, such as {@code spec.ports[0].name}; empty for a syntax error. */
  public String path() {
    return path;
  }

  /** The path within the document, with each key whole. */
  public FieldPath fieldPath() {
    return FieldPath.parse(exactPath);
  }
}
