package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.value.Mismatch;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The keys seen so far in each open JSON object, to refuse one that appears twice. */
final class OpenKeys {
  private static final int SCAN_LIMIT = 16;

  private @Nullable String[] keys = new String[8];
  private int[] hashes = new int[8];
  private int size;

  /** Where each enclosing object's keys start. */
  private int[] starts = new int[4];

  private int level;
  private int start;

  /** For objects too large to scan, by level. */
  private final Map<Integer, Set<@Nullable String>> large = new HashMap<>();

  void open() {
    if (level == starts.length) {
      starts = Arrays.copyOf(starts, level * 2);
    }
    starts[level++] = start;
    start = size;
  }

  void add(String key) {
    int hash = key.hashCode();
    for (int i = start; i < size; i++) {
      if (hashes[i] == hash && key.equals(keys[i])) {
        throw duplicate(key);
      }
    }
    if (size - start == SCAN_LIMIT) {
      if (!large.computeIfAbsent(level, unused -> new HashSet<>()).add(key)) {
        throw duplicate(key);
      }
      return;
    }
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, size * 2);
      hashes = Arrays.copyOf(hashes, size * 2);
    }
    hashes[size] = hash;
    keys[size++] = key;
  }

  void close() {
    if (size - start == SCAN_LIMIT) {
      large.remove(level);
    }
    size = start;
    start = starts[--level];
  }

  static Mismatch duplicate(String key) {
    return new Mismatch("the key appears twice").in(key);
  }

  int level() {
    return level;
  }
}
