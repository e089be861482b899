package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;

/** One mistake in a manifest. It never shows a sensitive value. */
public final class ManifestProblem {
  private final String source;
  private final int line;
  private final String message;
  private final FieldPath fieldPath;

  /** From the top of the YAML document, which for a list's item is not the top of the object. */
  final ValuePath pathInDocument;

  ManifestProblem(
      String source, int line, String message, ValuePath inObject, ValuePath inDocument) {
    this.source = source;
    this.line = line;
    this.message = message;
    this.fieldPath = new FieldPath(inObject);
    this.pathInDocument = inDocument;
  }

  /** The line in the file, counted from 1. */
  public int line() {
    return line;
  }

  /** What is wrong, with the object's kind and name and the path where those are known. */
  public String message() {
    return message;
  }

  /** The place in the object; the empty path for a syntax error. */
  public FieldPath fieldPath() {
    return fieldPath;
  }

  /** As compilers print it: {@code file:line: message}. */
  @Override
  public String toString() {
    return source + ":" + line + ": " + message;
  }
}
