package dev.kindsmith.internal.json.read;

import dev.kindsmith.internal.json.FieldPlan;
import dev.kindsmith.internal.json.share.Dedup;
import dev.kindsmith.internal.json.share.Pool;
import dev.kindsmith.internal.store.Secrecy;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.internal.store.Slots;
import dev.kindsmith.internal.store.Slotted;
import dev.kindsmith.internal.value.Limits;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What is open during one read, which both decoders work on. Only finished values are allocated.
 */
final class ReadState {
  final OpenKeys keys = new OpenKeys();
  Dedup dedup;

  /** The levels of objects and arrays that are open. */
  int depth;

  /**
   * Whether the pool outlives the read, and the object's annotations may hold a copy of a secret.
   */
  private final boolean guardsAnnotations;

  private @Nullable OpenObject[] objects = new OpenObject[8];
  private int objectDepth;

  /** The parts of every open list and map. */
  private @Nullable Object[] parts = new Object[32];

  private int partCount;

  /** With a pool, objects, lists and maps are shared through it, as well as strings. */
  ReadState(@Nullable Shape root, @Nullable Pool pool) {
    this.dedup = new Dedup(pool);
    this.guardsAnnotations = pool != null && root != null && Secrecy.mayHoldSecrets(root);
  }

  OpenObject openObject(Shape shape) {
    depth = Limits.deeper(depth);
    if (objectDepth == objects.length) {
      objects = Arrays.copyOf(objects, 2 * objectDepth);
    }
    OpenObject object = objects[objectDepth];
    if (object == null) {
      object = new OpenObject();
      objects[objectDepth] = object;
    }
    objectDepth++;
    object.start(shape);
    return object;
  }

  Slotted closeObject(OpenObject object, Shape shape) {
    depth--;
    objectDepth--;
    return object.finish(shape);
  }

  /** Starts a list or a map. The result goes to {@link #closeCollection}. */
  int openCollection() {
    depth = Limits.deeper(depth);
    return partCount;
  }

  void push(@Nullable Object value) {
    if (partCount == parts.length) {
      parts = Arrays.copyOf(parts, partCount * 2);
    }
    parts[partCount++] = value;
  }

  void pushKey(String key) {
    keys.add(key);
    if (dedup.sharer != null) {
      dedup.sharer.note(key);
    }
    push(key);
  }

  @Nullable Object[] closeCollection(int start) {
    @Nullable Object[] items = partCount == start ? Slots.NONE : new Object[partCount - start];
    // Most have one or two parts, for which a loop beats a call to copy them.
    for (int i = 0; i < items.length; i++) {
      items[i] = parts[start + i];
    }
    partCount = start;
    depth--;
    return items;
  }

  boolean isSecret(FieldPlan field) {
    return field.isSensitive || (guardsAnnotations && field.isAnnotations);
  }

  /** Starts a value that must not outlive its object in a pool, alone or inside its parents. */
  Dedup suspendDedup() {
    Dedup suspended = dedup;
    dedup = Dedup.NEVER;
    return suspended;
  }

  void resumeDedup(Dedup suspended) {
    dedup = suspended;
    if (suspended.sharer != null) {
      suspended.sharer.exclude();
    }
  }

  /** A moment of the read. */
  record Mark(int depth, int objectDepth, int partCount, int keyLevel, Dedup dedup, long sums) {}

  Mark mark() {
    return new Mark(
        depth,
        objectDepth,
        partCount,
        keys.level(),
        dedup,
        dedup.sharer == null ? 0 : dedup.sharer.sums());
  }

  /** Forgets all that was opened since. */
  void rewind(Mark mark) {
    depth = mark.depth;
    objectDepth = mark.objectDepth;
    partCount = mark.partCount;
    dedup = mark.dedup;
    while (keys.level() > mark.keyLevel) {
      keys.close();
    }
    if (dedup.sharer != null) {
      dedup.sharer.restore(mark.sums);
    }
  }
}
