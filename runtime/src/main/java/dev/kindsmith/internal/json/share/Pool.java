package dev.kindsmith.internal.json.share;

import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.store.FrozenList;
import dev.kindsmith.internal.store.FrozenMap;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A fixed-size table through which equal values become one instance.
 *
 * <p>Values are shared from the leaves up, so two composites are equal when their parts are the
 * same instances. Each bucket has a place for a newcomer and one for a value that has been seen
 * twice, so the stream of UIDs and timestamps never evicts what is really common. There are no
 * locks: all values are immutable with final fields, and a race only loses a chance to share.
 */
public final class Pool {
  /** The most characters and slots in a shared value, which bounds what the pool keeps alive. */
  public static final int MAX_WEIGHT = 4096;

  private final @Nullable Object[] table;

  /** The capacity must be a power of two, up to 32,768. */
  public Pool(int capacity) {
    this.table = new Object[capacity];
  }

  /** The string that these ASCII bytes spell, which is allocated only if the pool lacks it. */
  String string(byte[] ascii, int start, int end) {
    int length = end - start;
    if (length == 0) {
      return "";
    }
    // A few characters tell nearly all common values apart.
    int hash = length << 24 | ascii[start] << 16 | ascii[end - 1] << 8 | ascii[start + length / 2];
    if (length > 4) {
      hash = 31 * hash + (ascii[end - 2] << 16 | ascii[end - 3] << 8 | ascii[end - 5]);
    }
    int bucket = bucket(hash);
    if (table[bucket] instanceof String proven && Ascii.spells(proven, ascii, start, length)) {
      return proven;
    }
    if (table[bucket + 1] instanceof String newcomer
        && Ascii.spells(newcomer, ascii, start, length)) {
      promote(bucket, newcomer);
      return newcomer;
    }
    String created = Ascii.string(ascii, start, end);
    admit(bucket, created);
    return created;
  }

  /** An earlier stored value that would be written the same, or else this one. */
  Object share(Object stored, int hash) {
    int bucket = bucket(hash);
    Object proven = table[bucket];
    if (proven != null && interchangeable(proven, stored)) {
      return proven;
    }
    Object newcomer = table[bucket + 1];
    if (newcomer != null && interchangeable(newcomer, stored)) {
      promote(bucket, newcomer);
      return newcomer;
    }
    admit(bucket, stored);
    return stored;
  }

  private int bucket(int hash) {
    return ((hash * 0x9E3779B9) >>> 17) & (table.length - 2);
  }

  /** A free place goes first, or two values that take turns would evict each other for ever. */
  private void admit(int bucket, Object value) {
    table[table[bucket] == null ? bucket : bucket + 1] = value;
  }

  private void promote(int bucket, Object value) {
    table[bucket + 1] = table[bucket];
    table[bucket] = value;
  }

  private static @Nullable Object @Nullable [] parts(Object stored) {
    if (stored instanceof Slotted object) {
      return Slots.packed(object);
    } else if (stored instanceof FrozenList<?> list) {
      return list.stored;
    }
    return stored instanceof FrozenMap<?> map ? map.stored : null;
  }

  @SuppressWarnings("ReferenceEquality") // Parts that could be shared already are.
  private static boolean interchangeable(Object left, Object right) {
    if (left.getClass() != right.getClass()) {
      return false;
    }
    @Nullable Object[] leftParts = parts(left);
    @Nullable Object[] rightParts = parts(right);
    if (leftParts == null || rightParts == null) {
      // Equal quantities and times may be spelt differently, and 80 and "80" are spelt alike.
      return left instanceof CompactJson json
          ? Arrays.equals(json.utf8, ((CompactJson) right).utf8)
          : left.equals(right) && left.toString().equals(right.toString());
    }
    if (leftParts.length != rightParts.length
        || (left instanceof Slotted object && Slots.mask(object) != Slots.mask((Slotted) right))) {
      return false;
    }
    for (int i = 0; i < leftParts.length; i++) {
      Object part = leftParts[i];
      if (part != rightParts[i] && !(part instanceof String text && text.equals(rightParts[i]))) {
        return false;
      }
    }
    return true;
  }
}
