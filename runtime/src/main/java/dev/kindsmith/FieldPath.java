package dev.kindsmith;

import dev.kindsmith.common.value.ValuePath;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The way from the top of an object to one of its values, by wire names. Immutable.
 *
 * <ul>
 *   <li>{@code spec.containers[0].image} finds a list's item by position;
 *   <li>{@code spec.containers[name=app].image} finds it by one or more of its fields;
 *   <li>{@code metadata.labels["app.kubernetes.io/name"]} quotes a key, with JSON's escapes.
 * </ul>
 *
 * <p>The empty path is the object itself.
 */
public final class FieldPath {
  final ValuePath steps;

  FieldPath(ValuePath steps) {
    this.steps = steps;
  }

  /**
   * Reads a path. The paths in a server's errors, such as {@code data[tls.key]}, are taken too.
   *
   * @throws IllegalArgumentException if the text is no path; the message says where
   */
  public static FieldPath parse(String text) {
    return new FieldPath(ValuePath.parse(text));
  }

  /** The path of a field, or of a map's value. The key may be any text. */
  public FieldPath child(String key) {
    return new FieldPath(steps.then(Objects.requireNonNull(key, "key")));
  }

  /**
   * The path of a list's item.
   *
   * @throws IndexOutOfBoundsException unless the index is from 0 to 999,999,999
   */
  public FieldPath item(int index) {
    return new FieldPath(steps.then(Objects.checkIndex(index, 1_000_000_000)));
  }

  /** The path without its last step; empty for the object itself. */
  public Optional<FieldPath> parent() {
    return Optional.ofNullable(steps.parent()).map(FieldPath::new);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof FieldPath that && steps.equals(that.steps);
  }

  @Override
  public int hashCode() {
    return steps.hashCode();
  }

  /** Text that {@link #parse} reads back as this path, whatever its keys. */
  @Override
  public String toString() {
    return steps.toString();
  }
}
