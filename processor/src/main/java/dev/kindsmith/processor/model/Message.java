package dev.kindsmith.processor.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** An entry in a catalogue of errors. Each catalogue is an enum. */
public interface Message {
  /** The searchable name, which follows {@code Kindsmith} in the error's brackets. */
  String tag();

  /** A {@link String#format} pattern that says what is wrong and what to write instead. */
  String pattern();

  /** This message at a place, with its blanks filled. */
  default Problem at(Origin origin, @Nullable Object... arguments) {
    return new Problem(
        origin, "[Kindsmith" + tag() + "] " + String.format(Locale.ROOT, pattern(), arguments));
  }
}
