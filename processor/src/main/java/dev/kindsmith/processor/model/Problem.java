package dev.kindsmith.processor.model;

/**
 * One compile error or warning.
 *
 * @param tag such as {@code KindsmithMapKey}. {@code @SuppressWarnings} takes that of a warning
 */
public record Problem(Origin origin, String tag, String text, boolean isWarning) {
  /** The same problem at another place. */
  public Problem at(Origin place) {
    return new Problem(place, tag, text, isWarning);
  }
}
