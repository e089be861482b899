package dev.kindsmith.operator;

/**
 * An object cannot be given in another version without loss. The message shows no sensitive value.
 */
public final class ConversionException extends IllegalArgumentException {
  private static final long serialVersionUID = 1L;

  /** A refusal for the reason given. */
  public ConversionException(String message) {
    super(message);
  }
}
