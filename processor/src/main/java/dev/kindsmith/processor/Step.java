package dev.kindsmith.processor;

import dev.kindsmith.processor.model.Origin;
import java.util.List;

/** The work for one family of annotations. {@link DeferringStep} runs it in each round. */
interface Step {
  /** The simple names of the annotations that ask for this step. */
  List<String> annotations();

  /**
   * Does what can be done in this round. In the last round no source may be written, and what still
   * cannot be done must be reported.
   *
   * @param annotated the types and packages that are new in this round or were deferred, by name
   * @return those that wait for a class which a later round may bring
   */
  List<Origin> process(List<Origin> annotated, boolean isLastRound);
}
