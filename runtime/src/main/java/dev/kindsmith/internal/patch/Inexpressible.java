package dev.kindsmith.internal.patch;

import dev.kindsmith.common.value.ValuePath;

/** The error for something that a patch format cannot say. */
public final class Inexpressible {
  private Inexpressible() {}

  /** The problem must quote no value. */
  public static IllegalArgumentException at(ValuePath path, String problem) {
    return new IllegalArgumentException((path.isEmpty() ? "The object" : path) + " " + problem);
  }
}
