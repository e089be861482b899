package dev.kindsmith.internal;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.common.text.ValuePath;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A value that does not fit its type. It gathers its path as it unwinds, so that reading pays
 * nothing for paths, and becomes a public exception at the entry point.
 */
public final class Mismatch extends RuntimeException {
  private static final long serialVersionUID = 1L;
  private static final int SHOWN_LENGTH = 60;
  private static final int SHOWN_SEGMENTS = 40;

  private final transient Deque<Object> path = new ArrayDeque<>();
  private final transient List<String> missing;
  private final String problem;
  private transient @Nullable Object found;
  private boolean syntaxError;

  /** The problem must not quote the value, which may turn out to be sensitive. */
  public Mismatch(String problem) {
    this(problem, null);
  }

  /** The value is shown too, unless the path passes through a sensitive field. */
  public Mismatch(String problem, @Nullable Object found) {
    super(problem, null, false, false);
    this.problem = problem;
    this.found = found;
    this.missing = List.of();
  }

  Mismatch(List<String> missing) {
    super(null, null, false, false);
    this.problem =
        "missing required "
            + (missing.size() == 1 ? "field " : "fields ")
            + String.join(", ", missing);
    this.missing = missing;
  }

  /** Text that is not JSON. Its position is where the parser stopped, not the last good token. */
  static Mismatch syntax(String problem) {
    Mismatch mismatch = new Mismatch(problem);
    mismatch.syntaxError = true;
    return mismatch;
  }

  boolean isSyntaxError() {
    return syntaxError;
  }

  /** Notes that this happened inside a field. */
  public Mismatch in(Field field) {
    if (field.isSensitive()) {
      found = null;
    }
    return in(field.wireName());
  }

  /** Notes that this happened under a key (a String) or at an index (an Integer). */
  public Mismatch in(Object segment) {
    path.addFirst(segment);
    return this;
  }

  /** The keys and indexes from the root to the value. */
  public List<Object> path() {
    return List.copyOf(path);
  }

  /** What is wrong, without the path. */
  public String problem() {
    if (found == null) {
      return problem;
    }
    String text = found.toString();
    text = text.length() > SHOWN_LENGTH ? text.substring(0, SHOWN_LENGTH) + "..." : text;
    return problem
        + (found instanceof String ? " (found \"" + text + "\")" : " (found " + text + ")");
  }

  /** A path as messages show it, such as {@code spec.ports[0].name}. */
  public static String format(List<Object> path) {
    return ValuePath.format(path);
  }

  /** The public exception for a value that has no position in any text. */
  public RuntimeException toException(String typeName) {
    return toException(typeName, 0, 0);
  }

  /** The public exception. Lines count from 1, and 0 means unknown. */
  public RuntimeException toException(String typeName, int line, int column) {
    List<Object> segments = path();
    StringBuilder message = new StringBuilder(typeName);
    if (segments.size() > SHOWN_SEGMENTS) {
      message.append(" at ").append(format(segments.subList(0, SHOWN_SEGMENTS))).append("...");
    } else if (!segments.isEmpty()) {
      message.append(" at ").append(format(segments));
    }
    if (line > 0) {
      message.append(" (line ").append(line).append(", column ").append(column).append(')');
    }
    message.append(": ").append(problem());
    if (missing.isEmpty()) {
      return new K8sJsonException(message.toString(), format(segments), line, column);
    }
    String prefix = segments.isEmpty() ? "" : format(segments) + ".";
    return new MissingFieldException(
        message.toString(), missing.stream().map(name -> prefix + name).toList());
  }
}
