package dev.kindsmith;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What it takes to create a {@code T}. Only generated Args classes implement this.
 *
 * @param <T> the output class
 */
public interface ArgsOf<T> {
  /** A deep, read-only view of plain JSON values, keyed by wire name. */
  Map<String, @Nullable Object> asMap();
}
