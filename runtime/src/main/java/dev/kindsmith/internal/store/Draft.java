package dev.kindsmith.internal.store;

import dev.kindsmith.common.admit.Unions;
import dev.kindsmith.internal.value.Mismatch;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@link Slotted} object under construction. It shares its source's slots until it writes. */
public final class Draft {
  private final Shape shape;
  private long present;
  private @Nullable Object[] slots;
  private boolean slotsShared = true;
  private @Nullable Object[] wide = Slots.NONE;
  private @Nullable Map<String, @Nullable Object> unknown;

  /** Set if the draft is edited inside another, whose field may make a union of it. */
  private @Nullable Unions unions;

  /** A draft with no fields. */
  public Draft(Shape shape) {
    this.shape = shape;
    this.slots = Slots.NONE;
  }

  /** A draft that starts as a copy. */
  public Draft(Slotted source) {
    this.shape = source.linkedShape();
    this.present = source.present & ~Slots.OVERFLOW_BIT;
    this.slots = source.slots;
    if (present != source.present) {
      Overflow overflow = Slots.overflow(source);
      slots = Arrays.copyOf(slots, slots.length - 1);
      wide = overflow.wide.clone();
      unknown = overflow.unknown().isEmpty() ? null : new LinkedHashMap<>(overflow.unknown());
    }
  }

  /** A draft with the same fields. Neither sees what the other does from now on. */
  public Draft copy() {
    Draft copy = new Draft(shape);
    copy.unions = unions;
    copy.present = present;
    copy.slots = slots;
    copy.wide = wide.length == 0 ? wide : wide.clone();
    copy.unknown = unknown == null ? null : new LinkedHashMap<>(unknown);
    slotsShared = true;
    return copy;
  }

  public Shape shape() {
    return shape;
  }

  /** Notes that the draft is for an object in a field of another draft. */
  public Draft within(Draft parent, int index) {
    unions = parent.shape.unionsIn(index);
    return this;
  }

  public Unions unions() {
    return unions != null ? unions : shape.unions();
  }

  /** The stored value, or {@link Slots#ABSENT}. */
  public @Nullable Object get(int index) {
    if (index >= Slots.MASKED_FIELDS) {
      return wide.length == 0 ? Slots.ABSENT : wide[index - Slots.MASKED_FIELDS];
    }
    long bit = 1L << index;
    return (present & bit) == 0 ? Slots.ABSENT : slots[Long.bitCount(present & (bit - 1))];
  }

  /** Stores a value of the field's type, an explicit null, or {@link Slots#ABSENT}. */
  public void set(int index, @Nullable Object stored) {
    if (index >= Slots.MASKED_FIELDS) {
      if (wide.length == 0) {
        wide = new Object[shape.fields.length - Slots.MASKED_FIELDS];
        Arrays.fill(wide, Slots.ABSENT);
      }
      wide[index - Slots.MASKED_FIELDS] = stored;
      return;
    }
    long bit = 1L << index;
    int position = Long.bitCount(present & (bit - 1));
    boolean had = (present & bit) != 0;
    boolean has = stored != Slots.ABSENT;
    if (had != has) {
      @Nullable Object[] resized = Arrays.copyOf(slots, slots.length + (has ? 1 : -1));
      int tail = has ? position : position + 1;
      System.arraycopy(slots, tail, resized, has ? position + 1 : position, slots.length - tail);
      slots = resized;
      slotsShared = false;
      present ^= bit;
    }
    if (has) {
      slots = slotsShared ? slots.clone() : slots;
      slotsShared = false;
      slots[position] = stored;
    }
  }

  /** Stores a field that the table does not list, and says whether it is new. */
  public boolean putUnknown(String name, @Nullable Object plain) {
    unknown = unknown == null ? new LinkedHashMap<>() : unknown;
    boolean added = !unknown.containsKey(name);
    unknown.put(name, plain);
    return added;
  }

  /** The plain value of a field that the table does not list, or null. */
  public @Nullable Object unknown(String name) {
    return unknown == null ? null : unknown.get(name);
  }

  public Set<String> unknownNames() {
    return unknown == null ? Set.of() : unknown.keySet();
  }

  public void removeUnknown(String name) {
    if (unknown != null) {
      unknown.remove(name);
      unknown = unknown.isEmpty() ? null : unknown;
    }
  }

  /** The finished object. Throws a {@link Mismatch} if it is Args and lacks required fields. */
  public Slotted build() {
    return shape.create(new InitialSlots(), packedMask(), packedSlots());
  }

  private long packedMask() {
    return hasOverflow() ? present | Slots.OVERFLOW_BIT : present;
  }

  public @Nullable Object[] packedSlots() {
    slotsShared = true;
    if (!hasOverflow()) {
      return slots;
    }
    @Nullable Object[] packed = Arrays.copyOf(slots, slots.length + 1);
    packed[slots.length] =
        new Overflow(
            wide.length == 0 ? wide : wide.clone(),
            unknown == null ? FrozenMap.empty() : FrozenMap.wrap(FrozenMap.storedEntries(unknown)));
    return packed;
  }

  private boolean hasOverflow() {
    return wide.length > 0 || unknown != null;
  }
}
