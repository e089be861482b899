package dev.kindsmith.processor.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An entry in a catalogue of errors or warnings. Each catalogue is an enum. */
public interface Message {
  /** The searchable name, which follows {@code Kindsmith} in the error's brackets. */
  String tag();

  /** A {@link String#format} pattern that says what is wrong and what to write instead. */
  String pattern();

  /**
   * Whether the build goes on. A warning is silenced by {@code @SuppressWarnings} with its tag, on
   * its element or on one that encloses it.
   */
  default boolean isWarning() {
    return false;
  }

  /** This message at a place, with its blanks filled. */
  default Problem at(Origin origin, @Nullable Object... arguments) {
    String tag = "Kindsmith" + tag();
    String text = "[" + tag + "] " + String.format(Locale.ROOT, pattern(), arguments);
    return new Problem(origin, tag, text, isWarning());
  }
}
