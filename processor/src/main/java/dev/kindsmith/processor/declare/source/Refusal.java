package dev.kindsmith.processor.declare.source;

import dev.kindsmith.processor.model.Origin;
import dev.kindsmith.processor.model.Problem;

/** Abandons one field or one declaration because of a problem. */
public final class Refusal extends Exception {
  private static final long serialVersionUID = 1L;

  private final transient Problem problem;

  public Refusal(Problem problem) {
    super(problem.text(), null, false, false);
    this.problem = problem;
  }

  /** An annotation on the subject uses a constant or a class that is not there. */
  public static Refusal unresolvedValue(Origin origin, String subject) {
    return new Refusal(DeclareMessage.UNRESOLVED.at(origin, subject, "a value in an annotation"));
  }

  public Problem problem() {
    return problem;
  }
}
