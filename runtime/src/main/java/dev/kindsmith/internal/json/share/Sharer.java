package dev.kindsmith.internal.json.share;

import dev.kindsmith.Bytes;
import dev.kindsmith.internal.json.TypePlan;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.EnumValue;
import java.util.Objects;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Follows one read, and passes each finished value through a {@link Pool}. It sums up the open
 * value's hash and size as its parts go by, so no value is walked twice. The hash depends on the
 * text alone, so the same input is shared the same way in every run. Not thread-safe.
 */
public final class Sharer {
  private static final int TOO_HEAVY = Pool.MAX_WEIGHT + 1;

  private final Pool pool;
  private int hash;

  /** The characters and slots of the open value, up to {@link #TOO_HEAVY}. */
  private int weight;

  Sharer(Pool pool) {
    this.pool = pool;
  }

  /** Starts a value. The result stands for the enclosing one, and goes to {@link #close}. */
  public long open() {
    long enclosing = sums();
    // Not zero, or a list of one item would have that item's hash, and fight it for a place.
    hash = 1;
    weight = 1;
    return enclosing;
  }

  /** The open value's hash and weight so far. */
  public long sums() {
    return (long) hash << Integer.SIZE | weight;
  }

  public void restore(long sums) {
    hash = (int) (sums >> Integer.SIZE);
    weight = (int) sums;
  }

  /** Ends a value, and gives the instance to keep. */
  public Object close(long enclosing, Object stored) {
    if (stored instanceof Slotted object) {
      note(
          TypePlan.of(Slots.shape(object)).nameHash + Long.hashCode(Slots.mask(object)),
          Slots.packed(object).length);
    }
    int ownHash = hash;
    int ownWeight = weight;
    restore(enclosing);
    note(ownHash, ownWeight);
    return ownWeight < TOO_HEAVY && isWorthSharing(stored) ? pool.share(stored, ownHash) : stored;
  }

  /**
   * Takes a whole value that is null, a Boolean, an Integer or a Long, and gives the one to keep.
   */
  public @Nullable Object literal(@Nullable Object value) {
    note(Objects.hashCode(value), 1);
    // Java itself keeps one box for each number that fits a byte.
    return value instanceof Number number && number.longValue() != number.byteValue()
        ? pool.share(value, value.hashCode())
        : value;
  }

  public void note(String text) {
    note(text.hashCode(), text.length() + 1);
  }

  /** The CPU computes a checksum many times faster than {@code Arrays.hashCode}. */
  public void note(byte[] utf8) {
    CRC32C checksum = new CRC32C();
    checksum.update(utf8, 0, utf8.length);
    note((int) checksum.getValue(), utf8.length);
  }

  private void note(int partHash, int partWeight) {
    hash = 31 * hash + partHash;
    weight = (int) Math.min(TOO_HEAVY, (long) weight + partWeight);
  }

  /** Keeps the open value, and all that enclose it, out of the pool. */
  public void exclude() {
    weight = TOO_HEAVY;
  }

  /**
   * Whole objects are unique, Bytes are often secret, two enums may have one text, and the pool
   * cannot compare an overflow.
   */
  private static boolean isWorthSharing(Object stored) {
    if (stored instanceof Slotted object) {
      return Slots.shape(object).constantCount == 0
          && (Slots.mask(object) & Slots.OVERFLOW_BIT) == 0;
    }
    return !(stored instanceof Bytes || stored instanceof EnumValue<?>);
  }
}
