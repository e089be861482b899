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
 * a string's first two words and its last one, which for a short string is all of it.
 */
final class RecentStrings {
  private static final int BITS = 11;
  private static final int WORDS = 3;

  private final long[] words = new long[(WORDS + 1) << BITS];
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
    if (start + 2 * Long.BYTES > bytes.length) {
      return create(bytes, start, end);
    }
    long first =
        EightBytes.get(bytes, start)
            & (length < Long.BYTES ? (1L << (length * Byte.SIZE)) - 1 : -1);
    long second = length > 2 * Long.BYTES ? EightBytes.get(bytes, start + Long.BYTES) : 0;
    long last = length > Long.BYTES ? EightBytes.get(bytes, end - Long.BYTES) : 0;
    long mixed =
        (first + Long.rotateLeft(second, 21) + Long.rotateLeft(last, 42) + length)
            * 0x9E3779B97F4A7C15L;
    int place = (int) (mixed >>> (Long.SIZE - BITS));
    int at = place * (WORDS + 1);
    lastPlace = place;
    String known = strings[place];
    if (((words[at] ^ first)
                | (words[at + 1] ^ second)
                | (words[at + 2] ^ last)
                | (words[at + 3] ^ length))
            == 0
        && known != null
        && (length <= WORDS * Long.BYTES || Ascii.spells(known, bytes, start, length))) {
      return known;
    }
    String created = create(bytes, start, end);
    words[at] = first;
    words[at + 1] = second;
    words[at + 2] = last;
    words[at + 3] = length;
    strings[place] = created;
    values[place] = null;
    return created;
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
