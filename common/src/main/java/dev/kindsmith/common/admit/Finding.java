package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.CelRule;
import dev.kindsmith.common.value.ValuePath;
import java.util.stream.Stream;

/**
 * A broken constraint. The message never quotes a sensitive value.
 *
 * @param isOfRule whether a CEL rule found it, whose paths a server spells in another way
 */
public record Finding(ValuePath path, Reason reason, String message, boolean isOfRule) {
  /** A finding that is not a CEL rule's. */
  public Finding(ValuePath path, Reason reason, String message) {
    this(path, reason, message, false);
  }

  /** A finding of the commonest sort. */
  public Finding(ValuePath path, String message) {
    this(path, Reason.INVALID, message);
  }

  /** The path, unless it is empty, and the message. */
  @Override
  public String toString() {
    return path.isEmpty() ? message : path + ": " + message;
  }

  /** The sorts of cause in a server's Status. */
  public enum Reason {
    INVALID("FieldValueInvalid"),
    TYPE_INVALID("FieldValueTypeInvalid"),
    REQUIRED("FieldValueRequired"),
    NOT_SUPPORTED("FieldValueNotSupported"),
    DUPLICATE("FieldValueDuplicate"),
    NOT_FOUND("FieldValueNotFound"),
    FORBIDDEN("FieldValueForbidden"),
    TOO_LONG("FieldValueTooLong"),
    TOO_MANY("FieldValueTooMany");

    private final String wireName;

    Reason(String wireName) {
      this.wireName = wireName;
    }

    /** The reason that a rule names, or the default. */
    public static Reason of(CelRule rule) {
      return Stream.of(values())
          .filter(reason -> reason.wireName.equals(rule.reason()))
          .findFirst()
          .orElse(INVALID);
    }

    /** As a Status has it. */
    public String wireName() {
      return wireName;
    }

    /** Whether a server then runs no rule: their types and costs rest on these constraints. */
    boolean stopsRules() {
      return this != INVALID && this != DUPLICATE && this != FORBIDDEN;
    }
  }
}
