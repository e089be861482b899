package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.bind.CompactJson;
import dev.kindsmith.internal.json.JsonName;
import dev.kindsmith.internal.json.write.BufferOutput;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The keys that one read met in free-form JSON. Managed fields repeat a few hundred of them in the
 * same order, and a parser matches an expected key fastest.
 */
final class KnownKeys {
  /** A small document is not worth the learning. */
  private static final int KEYS_BEFORE_LEARNING = 256;

  private static final int MOST_KEYS = 4096;
  private static final int MOST_BYTES = 1 << 20;
  private static final KnownKey[] NONE = {};

  private final Map<String, KnownKey> known = new HashMap<>();

  /** Stands for each key that is not learned. It is never expected. */
  private final KnownKey unknown = new KnownKey("", NONE);

  /** Stands for the key of the present whole value. */
  private KnownKey root = new KnownKey("", NONE);

  private int keysPassed;
  private long bytesHeld;

  /** A key, and what came below it. */
  static final class KnownKey extends JsonName {
    /** The keys of an object that was this key's value or in it. None of them is there twice. */
    KnownKey[] members;

    /** A key that came only once, such as a pod's address, is not worth expecting. */
    private boolean isRepeated;

    /** The root of the value that followed one which began with this key. */
    private @Nullable KnownKey nextRoot;

    /** For a root, its last value. */
    private @Nullable CompactJson whole;

    private KnownKey(String text, KnownKey[] members) {
      super(text);
      this.members = members;
    }
  }

  /** The member to expect at a position, if any. */
  static @Nullable KnownKey guess(KnownKey[] members, int position) {
    return position < members.length && members[position].isRepeated ? members[position] : null;
  }

  /** Whether a stream must start afresh, so that its memory stays bounded. */
  boolean isFull() {
    return known.size() == MOST_KEYS || bytesHeld > MOST_BYTES;
  }

  boolean isLearning() {
    return keysPassed == KEYS_BEFORE_LEARNING && !isFull();
  }

  /**
   * Starts a whole value. Objects of one kind list their field managers in the same order, so the
   * value that came next last time is the best guess.
   */
  KnownKey nextRoot() {
    if (root.members.length > 0) {
      KnownKey first = root.members[0];
      first.nextRoot = first.nextRoot == null ? new KnownKey("", NONE) : first.nextRoot;
      root = first.nextRoot;
    }
    return root;
  }

  /** Ends a whole value. Replicas have the same managed fields, which are then held once. */
  CompactJson finish(BufferOutput text) {
    if (root.whole == null || !text.holds(root.whole.utf8)) {
      root.whole = new CompactJson(text.toByteArray());
      bytesHeld += root.whole.utf8.length;
    }
    return root.whole;
  }

  /** A new key starts with the members of the one whose place it took, as a list's items do. */
  KnownKey find(String text, @Nullable KnownKey replaced) {
    if (!isLearning()) {
      keysPassed = Math.min(keysPassed + 1, KEYS_BEFORE_LEARNING);
      return unknown;
    }
    KnownKey key = known.get(text);
    if (key == null) {
      key = new KnownKey(text, replaced == null ? NONE : replaced.members);
      known.put(text, key);
    } else {
      key.isRepeated = true;
    }
    return key;
  }
}
