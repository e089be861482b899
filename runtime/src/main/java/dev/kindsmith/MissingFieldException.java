package dev.kindsmith;

import java.util.List;

/**
 * Required fields are absent: from Args being made, or from the object whose accessor was called.
 */
public final class MissingFieldException extends IllegalStateException {
  private static final long serialVersionUID = 1L;

  /** The paths of the fields. */
  private final String[] fields;

  /** An error that names the fields. */
  public MissingFieldException(String message, List<String> fields) {
    super(message);
    this.fields = fields.toArray(new String[0]);
  }

  /** The paths of the absent fields, by wire name. */
  public List<String> fields() {
    return List.of(fields);
  }
}
