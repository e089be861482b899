package dev.kindsmith.cel.value;

import dev.cel.common.types.CelType;

/** A value of one of the types that Kubernetes adds to CEL. */
public interface LibraryValue {
  /** The value's type, as {@code type()} gives it. */
  CelType type();

  /** The size that a server charges for when the value is an argument. */
  default long size() {
    return 1;
  }
}
