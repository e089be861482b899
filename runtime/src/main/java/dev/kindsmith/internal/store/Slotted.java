package dev.kindsmith.internal.store;

import dev.kindsmith.spi.Contents;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object stored as a presence mask and one slot for each field that is present.
 *
 * <p>A slot that holds null is an explicit JSON null. The mask's top bit marks one last slot, an
 * {@link Overflow}. Every method that a subclass can see takes a parameter, so that none can meet a
 * user's accessor.
 */
public abstract class Slotted {

  final long present;
  final @Nullable Object[] slots;

  /** Null only in a prototype, which exists before its shape and only makes other instances. */
  private final @Nullable Shape shape;

  /** With no contents, makes the class's prototype. */
  protected Slotted(@Nullable Contents contents) {
    InitialSlots initial = (InitialSlots) contents;
    this.shape = initial == null ? null : initial.shape;
    this.present = initial == null ? 0 : initial.present;
    this.slots = initial == null ? Slots.NONE : initial.slots;
  }

  /**
   * Another instance of this class.
   *
   * @param contents its fields
   * @return the instance
   */
  protected abstract Object create(Contents contents);

  /** The class at a position in the table; -1 is the Args class and -2 the Patch class. */
  protected @Nullable Class<?> link(int position) {
    return null;
  }

  /** The class for an object of any kind. The parameter only keeps the name free for a field. */
  protected abstract Class<?> linkAnyKind(@Nullable Void unused);

  final Shape linkedShape() {
    return Objects.requireNonNull(shape);
  }
}
