package dev.kindsmith;

import dev.kindsmith.internal.bind.FieldChange;

/**
 * What a patch does to one field: it sets it, removes it or leaves it alone.
 *
 * @param <T> the field's type
 */
public sealed interface Change<T> permits FieldChange {
  /** Whether the patch gives the field a value. */
  boolean isSet();

  /** Whether the patch removes the field, which it writes as JSON null. */
  boolean isRemoved();

  /** Whether the patch does not mention the field. */
  boolean isUnchanged();

  /**
   * The value that is set. In a map, a null value is the removal of its key.
   *
   * @throws java.util.NoSuchElementException unless {@link #isSet}
   */
  T value();
}
