package dev.kindsmith.internal.store;

import dev.kindsmith.spi.Contents;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Slotted} object is made from. Its constructor copies these, so one can be reused.
 */
public final class InitialSlots implements Contents {
  @Nullable Shape shape;
  long present;
  @Nullable Object[] slots = Slots.NONE;

  InitialSlots set(Shape newShape, long newPresent, @Nullable Object[] newSlots) {
    shape = newShape;
    present = newPresent;
    slots = newSlots;
    return this;
  }

  /** The contents of an object that exists. */
  public static InitialSlots copying(Slotted object) {
    return new InitialSlots().set(object.linkedShape(), object.present, object.slots);
  }
}
