package dev.kindsmith.common.yaml;

/** Text that is not YAML or JSON, or that is over a limit. The message does not repeat the line. */
public final class YamlException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  YamlException(int line, String problem) {
    super(problem);
    this.line = line;
  }

  /** The line of the problem, counted from 1. */
  public int line() {
    return line;
  }
}
