package dev.kindsmith.internal;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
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
@JsonSerialize(using = PackedSerializer.class)
@JsonDeserialize(using = PackedDeserializer.class)
public abstract class Packed {
  static final int MASKED_FIELDS = 63;
  static final long OVERFLOW_BIT = 1L << MASKED_FIELDS;
  static final @Nullable Object[] NO_SLOTS = {};

  final long present;
  final @Nullable Object[] slots;

  /** Null only in a prototype, which exists before its shape and only makes other instances. */
  private final @Nullable Shape shape;

  /** With no contents, makes the class's prototype. */
  protected Packed(@Nullable Contents contents) {
    Packing packing = (Packing) contents;
    this.shape = packing == null ? null : packing.shape;
    this.present = packing == null ? 0 : packing.present;
    this.slots = packing == null ? NO_SLOTS : packing.slots;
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

  final Shape linkedShape() {
    return Objects.requireNonNull(shape);
  }
}
