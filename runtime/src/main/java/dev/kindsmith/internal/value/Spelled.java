package dev.kindsmith.internal.value;

import org.jspecify.annotations.Nullable;

/**
 * A stored value that must be written back as the JSON number it was read from: a quantity with no
 * quotes, or a {@code double} that was an integer or had more digits than a double holds.
 */
public record Spelled(Object value, Number number) {
  /** What a user sees of a stored value. */
  public static @Nullable Object valueOf(@Nullable Object stored) {
    return stored instanceof Spelled spelled ? spelled.value : stored;
  }
}
