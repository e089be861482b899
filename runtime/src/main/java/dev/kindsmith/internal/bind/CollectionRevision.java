package dev.kindsmith.internal.bind;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A collection in a builder, as it was after some change. It acts as an immutable value, so an edit
 * that throws leaves its builder as it was. Yet a change copies nothing: each revision hands the
 * one mutable collection on to the next, and replays its history in the rare case that it is used
 * again.
 *
 * @param <C> the mutable collection
 */
final class CollectionRevision<C> {
  /** Whether the collection is a partial one of a Patch. */
  final boolean isPartial;

  private final Supplier<C> start;
  private final @Nullable CollectionRevision<C> previous;
  private final Consumer<C> change;
  private @Nullable C contents;

  /** The first revision. The supplier must give an equal, new collection each time. */
  CollectionRevision(boolean isPartial, Supplier<C> start) {
    this(isPartial, start, null, unchanged -> {});
  }

  private CollectionRevision(
      boolean isPartial,
      Supplier<C> start,
      @Nullable CollectionRevision<C> previous,
      Consumer<C> change) {
    this.isPartial = isPartial;
    this.start = start;
    this.previous = previous;
    this.change = change;
  }

  /** The collection, which is only for reading, and only until the next change. */
  C contents() {
    if (contents == null) {
      Deque<Consumer<C>> history = new ArrayDeque<>();
      for (CollectionRevision<C> each = this; each != null; each = each.previous) {
        history.addFirst(each.change);
      }
      C replayed = start.get();
      history.forEach(step -> step.accept(replayed));
      contents = replayed;
    }
    return Objects.requireNonNull(contents);
  }

  /** The next revision. The change must not throw, and must do the same each time. */
  CollectionRevision<C> with(Consumer<C> nextChange) {
    C handedOn = contents();
    contents = null;
    nextChange.accept(handedOn);
    CollectionRevision<C> next = new CollectionRevision<>(isPartial, start, this, nextChange);
    next.contents = handedOn;
    return next;
  }
}
