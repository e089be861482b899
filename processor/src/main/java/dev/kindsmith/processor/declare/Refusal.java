package dev.kindsmith.processor.declare;

import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;

/** Abandons one field or one declaration because of a problem. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  Refusal(Problem problem) {
    super(problem.text(), null, false, false);
    this.problem = problem;
  }

  /** An annotation on the subject uses a constant or a class that is not there. */
  static Refusal unresolvedValue(Origin origin, String subject) {
    return new Refusal(DeclareMessage.UNRESOLVED.at(origin, subject, "a value in an annotation"));
  }

  Problem problem() {
    return problem;
  }
}
