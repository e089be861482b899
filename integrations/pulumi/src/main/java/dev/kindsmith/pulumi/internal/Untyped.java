package dev.kindsmith.pulumi.internal;

import dev.kindsmith.pulumi.Input;

/** An input that has no generated class. */
public final class Untyped<T> extends Tree implements Input<T> {
  /** Later changes to the value's maps and lists do not reach it. */
  public Untyped(Object value) {
    super(null, snapshot(value, 0));
  }
}
