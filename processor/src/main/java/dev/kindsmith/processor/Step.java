package dev.kindsmith.processor;

import dev.kindsmith.processor.compiler.Round;

/** The work for one family of annotations. */
interface Step {
  /**
   * Does what can be done in this round. What waits for a type is kept by name and tried again; in
   * the last round nothing may be written, and what still waits is reported.
   */
  void process(Round round);
}
