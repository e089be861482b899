package dev.kindsmith.internal.json.share;

import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.bind.StoredScalars;
import dev.kindsmith.internal.json.Ascii;
import dev.kindsmith.internal.store.Type;
import org.jspecify.annotations.Nullable;

/** How one read makes equal values one instance: scalars alone, whole parts too, or nothing. */
public final class Dedup {
  /** A document with this many strings repeats enough of them to pay for a cache of its own. */
  private static final int STRINGS_BEFORE_CACHING = 512;

  /**
   * For sensitive values, which must not outlive their object in a pool. It has no state, so
   * threads share it.
   */
  public static final Dedup NEVER = new Dedup(null);

  /** Maps' keys are few, so one pool serves the whole process, as Jackson's table of names does. */
  private static final Dedup KEYS = new Dedup(new Pool(4096));

  /** Set if objects, lists and maps are shared too. */
  public final @Nullable Sharer sharer;

  private final @Nullable Pool pool;
  private @Nullable RecentStrings recent;
  private int strings;

  /** With no pool, only the scalars of a large document are shared, and only within it. */
  public Dedup(@Nullable Pool pool) {
    this.pool = pool;
    this.sharer = pool == null ? null : new Sharer(pool);
  }

  public Dedup forKeys() {
    return recent != null ? this : KEYS;
  }

  /** The string that these bytes spell. */
  public String ascii(byte[] bytes, int start, int end) {
    if (recent != null) {
      return recent.string(bytes, start, end);
    } else if (this != NEVER && this != KEYS && ++strings == STRINGS_BEFORE_CACHING) {
      recent = new RecentStrings(pool);
    }
    return pool == null ? Ascii.string(bytes, start, end) : pool.string(bytes, start, end);
  }

  /** The stored form of the string that was read last, such as a Time. */
  public Object parsed(Type type, String text) {
    return recent == null ? StoredScalars.fromText(type, text) : recent.parsed(type, text);
  }

  public String text(String text) {
    if (sharer != null) {
      sharer.note(text);
    }
    return text;
  }

  public @Nullable Object literal(@Nullable Object value) {
    return sharer == null ? value : sharer.literal(value);
  }

  public CompactJson compact(CompactJson json) {
    if (sharer != null) {
      sharer.note(json.utf8);
    }
    return json;
  }
}
