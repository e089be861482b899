package dev.kindsmith;

import dev.kindsmith.internal.manifest.LocatedProblem;

/** One mistake in a manifest. It never shows a sensitive value. */
public final class ManifestProblem {
  private final LocatedProblem problem;

  ManifestProblem(LocatedProblem problem) {
    this.problem = problem;
  }

  /** The line in the file, counted from 1. */
  public int line() {
    return problem.line();
  }

  /** What is wrong, with the object's kind and name and the path where those are known. */
  public String message() {
    return problem.message();
  }

  /** The place in the object; the empty path for a syntax error. */
  public FieldPath fieldPath() {
    return new FieldPath(problem.finding().path());
  }

  /** As compilers print it: {@code file:line: message}. */
  @Override
  public String toString() {
    return problem.toString();
  }
}
