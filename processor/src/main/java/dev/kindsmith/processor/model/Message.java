package dev.kindsmith.processor.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * An entry in a catalogue of errors or warnings. Each catalogue is a class of constants.
 *
 * @param tag the searchable name, which follows {@code Kindsmith} in the message's brackets
 * @param pattern a {@link String#format} pattern that says what is wrong and what to write instead
 */
public record Message(String tag, String pattern, boolean isWarning) {
  /** A message that fails the build. */
  public static Message error(String tag, String pattern) {
    return new Message(tag, pattern, false);
  }

  /**
   * A message after which the build goes on. It is silenced by {@code @SuppressWarnings} with its
   * tag, on its element or on one that encloses it.
   */
  public static Message warning(String tag, String pattern) {
    return new Message(tag, pattern, true);
  }

  /** This message at a place, with its blanks filled. */
  public Problem at(Origin origin, @Nullable Object... arguments) {
    String fullTag = "Kindsmith" + tag;
    String text = "[" + fullTag + "] " + String.format(Locale.ROOT, pattern, arguments);
    return new Problem(origin, fullTag, text, isWarning);
  }
}
