package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.internal.manifest.LocatedProblem;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A manifest that cannot be read. The message has a line for each problem found in the file, and
 * the accessors describe the first.
 */
public final class ManifestException extends IllegalArgumentException {
  static final int MOST_PROBLEMS = 20;

  private static final long serialVersionUID = 1L;

  /** The file's name. */
  private final String source;

  /** The line. */
  private final int line;

  /** The path to the value. */
  private final String path;

  private ManifestException(String message, String source, int line, ValuePath path) {
    super(message);
    this.source = source;
    this.line = line;
    this.path = path.toString();
  }

  static ManifestException of(String source, List<LocatedProblem> found) {
    List<LocatedProblem> problems =
        found.stream().sorted(Comparator.comparingInt(LocatedProblem::line)).toList();
    String ending =
        problems.size() > MOST_PROBLEMS
            ? "\nThere are more problems than these " + MOST_PROBLEMS + "."
            : "";
    String message =
        problems.stream()
            .limit(MOST_PROBLEMS)
            .map(LocatedProblem::toString)
            .collect(Collectors.joining("\n", "", ending));
    return new ManifestException(
        message, source, problems.get(0).line(), problems.get(0).finding().path());
  }

  /** The file's path, or the name given to the stream. */
  public String source() {
    return source;
  }

  /** The line, counted from 1. */
  public int line() {
    return line;
  }

  /**
   * The path from the top of the object, such as {@code spec.ports[0].name}; empty for a syntax
   * error.
   */
  public String path() {
    return path;
  }

  /** The same path, as an object. */
  public FieldPath fieldPath() {
    return FieldPath.parse(path);
  }
}
