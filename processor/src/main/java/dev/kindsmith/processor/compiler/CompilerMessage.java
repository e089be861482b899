package dev.kindsmith.processor.compiler;

import dev.kindsmith.processor.model.Message;

/** Errors about the build rather than about a declaration. */
enum CompilerMessage implements Message {
  NO_RUNTIME(
      "Runtime",
      "Generated classes need the Kindsmith runtime. Add the dependency"
          + " dev.kindsmith:kindsmith-runtime, and in a named module \"requires dev.kindsmith;\"."),
  OLD_RUNTIME(
      "Runtime",
      "The Kindsmith runtime is older than the processor. Give dev.kindsmith:kindsmith-runtime the"
          + " version of kindsmith-processor."),
  CANNOT_WRITE(
      "Write",
      "Cannot write %s: %s. If an old copy is among the sources or on the class path, delete it"
          + " and build again.");

  private final String tag;
  private final String pattern;

  CompilerMessage(String tag, String pattern) {
    this.tag = tag;
    this.pattern = pattern;
  }

  @Override
  public String tag() {
    return tag;
  }

  @Override
  public String pattern() {
    return pattern;
  }
}
