package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.value.ValuePath;

/**
 * A problem at a line of a file.
 *
 * @param inDocument from the top of the YAML document, which for a list's item is not the top of
 *     the object
 */
public record LocatedProblem(
    String source, int line, String message, ValuePath inObject, ValuePath inDocument) {
  /** As compilers print it. */
  @Override
  public String toString() {
    return source + ":" + line + ": " + message;
  }
}
