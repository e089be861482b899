package dev.kindsmith.internal;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.kindsmith.spi.FieldTable;
import org.jspecify.annotations.Nullable;

/**
 * An immutable object stored as a presence mask and one slot for each field that is present.
 *
 * <p>A slot that holds null is an explicit JSON null. The mask's top bit marks one last slot, an
 * {@link Overflow}. Every method that a subclass can see takes a parameter, so that none can meet a
 * user's accessor.
 */
@JsonSerialize(using = PackedSerializer.class)
@JsonDeserialize(using = PackedDeserializer.class)
public abstract class Packed {
  static final int MASKED_FIELDS = 63;
  static final long OVERFLOW_BIT = 1L << MASKED_FIELDS;
  static final @Nullable Object[] NO_SLOTS = {};

  final long present;
  final @Nullable Object[] slots;

  protected Packed(long present, @Nullable Object @Nullable [] slots) {
    this.present = present;
    this.slots = slots == null ? NO_SLOTS : slots;
  }

  protected Packed(Draft draft) {
    this.slots = draft.packedSlots();
    this.present = draft.packedMask();
  }

  /** This class's table. The parameter only keeps the name free for a field. */
  protected abstract FieldTable table(@Nullable Void unused);

  /** Another instance of this class. */
  protected abstract Object create(long present, @Nullable Object[] slots);

  /** The class at a position in the table; -1 is the Args class and -2 the Patch class. */
  protected @Nullable Class<?> link(int position) {
    return null;
  }

  final Shape linkedShape() {
    return (Shape) table(null);
  }
}
