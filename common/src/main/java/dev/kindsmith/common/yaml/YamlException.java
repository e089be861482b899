package dev.kindsmith.common.yaml;

import org.jspecify.annotations.Nullable;

/** Text that is not YAML or JSON, or that is over a limit. The message does not repeat the line. */
public final class YamlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  private final boolean isInATemplate;

  YamlException(int line, String problem) {
    this(line, problem, false);
  }

  private YamlException(int line, @Nullable String problem, boolean isInATemplate) {
    super(problem);
    this.line = line;
    this.isInATemplate = isInATemplate;
  }

  YamlException inATemplate() {
    return new YamlException(line, getMessage(), true);
  }

  /** Whether the text looks like a template, which is not meant to be YAML until it is rendered. */
  public boolean isInATemplate() {
    return isInATemplate;
  }

  /** The line of the problem, counted from 1. */
  public int line() {
    return line;
  }
}
