package dev.kindsmith.pulumi;

import dev.kindsmith.pulumi.internal.Tree;

/** An input that has no generated class. */
final class UntypedInput<T> extends Tree implements Input<T> {
  UntypedInput(Object value) {
    super(value);
  }
}
