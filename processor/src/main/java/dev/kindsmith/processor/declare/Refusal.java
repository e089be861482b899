package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Problem;

/** Abandons one field or one declaration because of a problem. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  Refusal(Problem problem) {
    super(problem.text(), null, false, false);
    this.problem = problem;
  }

  Problem problem() {
    return problem;
  }
}
