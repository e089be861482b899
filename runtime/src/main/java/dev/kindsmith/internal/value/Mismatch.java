package dev.kindsmith.internal.value;

import dev.kindsmith.K8sJsonException;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.common.value.ValuePath;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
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
  private final transient List<ValuePath> missing;
  private final String problem;
  private transient @Nullable Object found;
  private boolean syntaxError;
  private boolean needsQuotes;
  private boolean isNull;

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

  /** The required fields at these paths are absent. */
  public Mismatch(List<ValuePath> missing) {
    super(null, null, false, false);
    this.problem =
        "missing required "
            + (missing.size() == 1 ? "field " : "fields ")
            + String.join(", ", missing.stream().map(ValuePath::toString).toList());
    this.missing = missing;
  }

  /** Text that is not JSON. Its position is where the parser stopped, not the last good token. */
  public static Mismatch syntax(String problem) {
    Mismatch mismatch = new Mismatch(problem);
    mismatch.syntaxError = true;
    return mismatch;
  }

  /** A null that a program gave for a list's item or a map's value. */
  public static Mismatch ofNull() {
    Mismatch mismatch =
        new Mismatch(
            "a list's item or a map's value cannot be null. To leave it out, do not add it");
    mismatch.isNull = true;
    return mismatch;
  }

  /** Notes that the value would have fitted, had it been text. */
  public Mismatch needingQuotes() {
    needsQuotes = true;
    return this;
  }

  /** Whether a YAML author should put the value in quotes. */
  public boolean needsQuotes() {
    return needsQuotes;
  }

  public boolean isSyntaxError() {
    return syntaxError;
  }

  /** Notes that this happened under a key. */
  public Mismatch in(String key) {
    path.addFirst(key);
    return this;
  }

  /** Notes that this happened at a list's index. */
  public Mismatch in(int index) {
    path.addFirst(index);
    return this;
  }

  /** Notes that this happened at the end of a path. */
  public Mismatch below(ValuePath outer) {
    for (ValuePath at = outer; at != null && !at.isEmpty(); at = at.parent()) {
      path.addFirst(at.last());
    }
    return this;
  }

  /** Keeps the value out of the message, since it lies in a sensitive field. */
  public Mismatch hidingValue() {
    found = null;
    return this;
  }

  /** The keys and indexes from the root to the value. */
  public ValuePath path() {
    return ValuePath.of(path);
  }

  /** The required fields that are absent, if that is what is wrong. */
  public List<ValuePath> missing() {
    return missing;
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

  /** The public exception for a value that has no position in any text. */
  public RuntimeException toException(String typeName) {
    return toException(typeName, 0, 0);
  }

  /** The public exception. Lines count from 1, and 0 means unknown. */
  public RuntimeException toException(String typeName, int line, int column) {
    ValuePath at = path();
    StringBuilder message = new StringBuilder(typeName);
    if (at.size() > SHOWN_SEGMENTS) {
      message
          .append(" at ")
          .append(ValuePath.of(at.steps().subList(0, SHOWN_SEGMENTS)))
          .append("...");
    } else if (!at.isEmpty()) {
      message.append(" at ").append(at);
    }
    if (line > 0) {
      message.append(" (line ").append(line).append(", column ").append(column).append(')');
    }
    message.append(": ").append(problem());
    if (isNull) {
      return new NullPointerException(message.toString());
    } else if (missing.isEmpty()) {
      return new K8sJsonException(message.toString(), at.toString(), line, column);
    }

    return new MissingFieldException(
        message.toString(),
        missing.stream().map(field -> at.thenAll(field.steps()).toString()).toList());
  }

  /** What sort of value this is, for a message that must not show it. */
  public static String describe(@Nullable Object value) {
    if (value == null) {
      return "null";
    } else if (value instanceof Boolean) {
      return "a boolean";
    } else if (value instanceof Number) {
      return "a number";
    } else if (value instanceof Collection<?>) {
      return "an array";
    }
    return value instanceof Map<?, ?> ? "an object" : "a " + value.getClass().getName();
  }
}
