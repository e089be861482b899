package dev.kindsmith.josdk.internal;

import io.javaoperatorsdk.operator.processing.event.source.filter.GenericFilter;
import io.javaoperatorsdk.operator.processing.event.source.filter.OnAddFilter;
import io.javaoperatorsdk.operator.processing.event.source.filter.OnDeleteFilter;
import io.javaoperatorsdk.operator.processing.event.source.filter.OnUpdateFilter;
import org.jspecify.annotations.Nullable;

/** One change to a cache. For all but an update, the two objects are the same. */
public record CacheChange<R>(CacheChange.Type type, R before, R after) {
  public enum Type {
    ADDED,
    UPDATED,
    DELETED,
    /** Deleted while the watch was broken, so the object is the last that the cache had. */
    VANISHED,
    /** Written by this controller, which therefore needs no reconciliation to learn of it. */
    OWN_WRITE
  }

  public boolean isDeletion() {
    return type == Type.DELETED || type == Type.VANISHED;
  }

  /** Whether the change should cause a reconciliation, given an event source's filters. */
  public boolean passes(
      @Nullable OnAddFilter<? super R> onAdd,
      @Nullable OnUpdateFilter<? super R> onUpdate,
      @Nullable OnDeleteFilter<? super R> onDelete,
      @Nullable GenericFilter<? super R> always) {
    boolean isAccepted =
        switch (type) {
          case ADDED -> onAdd == null || onAdd.accept(after);
          case UPDATED -> onUpdate == null || onUpdate.accept(after, before);
          case DELETED, VANISHED ->
              onDelete == null || onDelete.accept(after, type == Type.VANISHED);
          case OWN_WRITE -> false;
        };
    return isAccepted && (always == null || always.accept(after));
  }
}
