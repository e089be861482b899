package dev.kindsmith.internal.json;

import org.jspecify.annotations.Nullable;

/** How one read makes equal values one instance: strings alone, whole parts too, or nothing. */
final class Dedup {
  /** A document with this many strings repeats enough of them to pay for a pool of its own. */
  private static final int STRINGS_BEFORE_POOLING = 512;

  private static final int OWN_POOL_CAPACITY = 2048;

  /** For sensitive values, which must not outlive their object in a pool. It never changes. */
  static final Dedup NEVER = new Dedup(null);

  /** Where strings are looked up, or null. */
  @Nullable Pool pool;

  /** Set if objects, lists and maps are shared too. */
  final @Nullable Sharer sharer;

  private int strings;

  /** With no pool, only the strings of a large document are shared, and only within it. */
  Dedup(@Nullable Pool pool) {
    this.pool = pool;
    this.sharer = pool == null ? null : new Sharer(pool);
  }

  /**
   * Takes note of a String, Boolean, Integer, Long or null that was read, and gives the one to
   * keep.
   */
  @Nullable Object simple(@Nullable Object value) {
    if (value instanceof String text) {
      return text(text);
    }
    return sharer == null ? value : sharer.literal(value);
  }

  String text(String text) {
    if (sharer != null) {
      sharer.note(text);
    } else if (pool == null && this != NEVER && ++strings == STRINGS_BEFORE_POOLING) {
      pool = new Pool(OWN_POOL_CAPACITY);
    }
    return text;
  }
}
