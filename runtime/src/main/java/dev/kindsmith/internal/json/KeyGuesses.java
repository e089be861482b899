package dev.kindsmith.internal.json;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Guesses the next key of free-form JSON from the hashes of the enclosing key and the one before.
 * Managed fields repeat a few hundred keys, and a parser matches an expected one fastest.
 */
final class KeyGuesses {
  /** A small document is not worth the set-up of guessing. */
  private static final int KEYS_BEFORE_GUESSING = 256;

  private static final int BITS = 11;
  private static final int MOST_KNOWN = 2048;

  private final Map<String, JsonName> known = new HashMap<>();
  private @Nullable JsonName @Nullable [] guesses;
  private int keyCount;

  @Nullable JsonName after(int enclosing, int previous) {
    return guesses == null ? null : guesses[slot(enclosing, previous)];
  }

  /** Notes the key that came instead of the guess. One that is seen once is never guessed. */
  void learn(int enclosing, int previous, String key) {
    if (guesses == null) {
      if (++keyCount <= KEYS_BEFORE_GUESSING) {
        return;
      }
      guesses = new JsonName[1 << BITS];
    }
    JsonName name = known.get(key);
    if (name == null && known.size() < MOST_KNOWN) {
      known.put(key, new JsonName(key));
    }
    guesses[slot(enclosing, previous)] = name;
  }

  private static int slot(int enclosing, int previous) {
    return ((enclosing * 31 + previous) * 0x9E3779B9) >>> (Integer.SIZE - BITS);
  }
}
