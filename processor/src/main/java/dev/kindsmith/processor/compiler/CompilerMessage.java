package dev.kindsmith.processor.compiler;

import dev.kindsmith.processor.model.Message;

/** Errors about the build rather than about a declaration. */
final class CompilerMessage {
  static final Message NO_RUNTIME =
      Message.error(
          "Runtime",
          "Generated classes need the Kindsmith runtime. Add the dependency"
              + " dev.kindsmith:kindsmith-runtime, and in a named module \"requires dev.kindsmith;\".");
  static final Message OLD_RUNTIME =
      Message.error(
          "Runtime",
          "The Kindsmith runtime is older than the processor. Give dev.kindsmith:kindsmith-runtime the"
              + " version of kindsmith-processor.");
  static final Message CANNOT_WRITE =
      Message.error(
          "Write",
          "Cannot write %s: %s. If an old copy is among the sources or on the class path, delete it"
              + " and build again.");

  private CompilerMessage() {}
}
