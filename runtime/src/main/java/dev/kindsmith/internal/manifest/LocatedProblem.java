package dev.kindsmith.internal.manifest;

import dev.kindsmith.common.admit.Finding;

/**
 * A finding at a line of a file.
 *
 * @param title what messages call the object; empty if that is not known
 */
public record LocatedProblem(String source, int line, String title, Finding finding) {
  /** The object, the path and what is wrong. */
  public String message() {
    return title.isEmpty()
        ? finding.toString()
        : title + (finding.path().isEmpty() ? ": " : " at ") + finding;
  }

  /** As compilers print it. */
  @Override
  public String toString() {
    return source + ":" + line + ": " + message();
  }
}
