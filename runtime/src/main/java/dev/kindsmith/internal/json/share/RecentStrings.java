package dev.kindsmith.internal.json.share;

import dev.kindsmith.Quantity;
import dev.kindsmith.Time;
import dev.kindsmith.common.schema.ValueKind;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.json.EightBytes;
import dev.kindsmith.internal.store.Type;
import org.jspecify.annotations.Nullable;

/**
 * The strings that one read met last, found by their bytes with no loop over them. Each place keeps
 * a string as four words, padded with zeros, which for a short string is all of it.
 */
final class RecentStrings {
  private static final int BITS = 11;
  private static final int WORDS = 4;
  private static final int WHOLE_LENGTH = WORDS * Long.BYTES;

  /** For each count of bytes, the bits of a word that they fill. */
  private static final long[] MASKS = {
    0,
    0xFFL,
    0xFFFFL,
    0xFF_FFFFL,
    0xFFFF_FFFFL,
    0xFF_FFFF_FFFFL,
    0xFFFF_FFFF_FFFFL,
    0xFF_FFFF_FFFF_FFFFL,
    -1
  };

  private final long[] words = new long[WORDS << BITS];
  private final @Nullable String[] strings = new String[1 << BITS];

  /** For a string that was a time or a quantity, that value. */
  private final @Nullable Object[] values = new Object[1 << BITS];

  private final @Nullable Pool pool;
  private int lastPlace;

  /** The pool, if there is one, is asked for what is not here. */
  RecentStrings(@Nullable Pool pool) {
    this.pool = pool;
  }

  String string(byte[] bytes, int start, int end) {
    int length = end - start;
    if (start + WHOLE_LENGTH > bytes.length) {
      return create(bytes, start, end);
    }
    long first = word(bytes, start, length);
    long second = word(bytes, start + Long.BYTES, length - Long.BYTES);
    long third = 0;
    long last = 0;
    if (length > 2 * Long.BYTES) {
      third = word(bytes, start + 2 * Long.BYTES, length - 2 * Long.BYTES);
      // A longer string keeps its end, with a bit that ASCII never has, so that no short one
      // matches.
      int from = Math.max(start + 3 * Long.BYTES, end - Long.BYTES);
      last = word(bytes, from, end - from) | (length > WHOLE_LENGTH ? Long.MIN_VALUE : 0);
    }
    long mixed =
        (first
                + Long.rotateLeft(second, 16)
                + Long.rotateLeft(third, 32)
                + Long.rotateLeft(last, 48))
            * 0x9E3779B97F4A7C15L;
    int place = (int) (mixed >>> (Long.SIZE - BITS));
    int at = place * WORDS;
    lastPlace = place;
    String known = strings[place];
    if (((words[at] ^ first)
                | (words[at + 1] ^ second)
                | (words[at + 2] ^ third)
                | (words[at + 3] ^ last))
            == 0
        && known != null
        && (length <= WHOLE_LENGTH || Ascii.spells(known, bytes, start, length))) {
      return known;
    }
    String created = create(bytes, start, end);
    words[at] = first;
    words[at + 1] = second;
    words[at + 2] = third;
    words[at + 3] = last;
    strings[place] = created;
    values[place] = null;
    return created;
  }

  /** Up to eight of the bytes that are left, without a branch on how many those are. */
  private static long word(byte[] bytes, int start, int left) {
    return EightBytes.get(bytes, start) & MASKS[Math.max(0, Math.min(Long.BYTES, left))];
  }

  private String create(byte[] bytes, int start, int end) {
    return pool == null ? Ascii.string(bytes, start, end) : pool.string(bytes, start, end);
  }

  @SuppressWarnings("ReferenceEquality") // The place is the text's only if it has just given it.
  Object parsed(Type type, String text) {
    Object known = strings[lastPlace] == text ? values[lastPlace] : null;
    if (known != null
        && (type.kind() == ValueKind.TIME
            ? known instanceof Time
            : type.kind() == ValueKind.QUANTITY && known instanceof Quantity)) {
      return known;
    }
    Object value = StoredScalars.fromText(type, text);
    if (strings[lastPlace] == text) {
      values[lastPlace] = value;
    }
    return value;
  }
}
