package dev.kindsmith.internal;

import dev.kindsmith.spi.Contents;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Packed} object is made from. Its constructor copies these, so one can be reused.
 */
public final class Packing implements Contents {
  @Nullable Shape shape;
  long present;
  @Nullable Object[] slots = Packed.NO_SLOTS;

  Packing set(Shape newShape, long newPresent, @Nullable Object[] newSlots) {
    shape = newShape;
    present = newPresent;
    slots = newSlots;
    return this;
  }
}
