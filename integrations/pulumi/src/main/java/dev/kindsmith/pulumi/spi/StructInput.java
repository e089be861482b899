package dev.kindsmith.pulumi.spi;

import dev.kindsmith.pulumi.Input;
import dev.kindsmith.pulumi.internal.Tree;

/**
 * The base of every generated input class.
 *
 * @param <T> the type's Args class
 */
public abstract class StructInput<T> extends Tree implements Input<T> {
  /** Takes the builder's fields as they are now. */
  protected StructInput(InputBuilder<?> builder) {
    super(builder.fields);
  }
}
