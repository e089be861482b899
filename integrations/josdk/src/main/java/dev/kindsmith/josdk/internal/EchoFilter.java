package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Drops the watch events that only report this controller's own writes. Without that, a {@code
 * desired} that differs each time, as a salted hash does, would cause its own next run for ever.
 */
final class EchoFilter<R extends K8sObject> {
  /** A write that changes nothing has no event, so old versions must be dropped by their age. */
  private static final int VERSIONS_REMEMBERED = 8;

  private final class Writes {
    final Deque<String> versions = new ArrayDeque<>();

    /** An event may come before the answer that tells its version, so it waits for that. */
    final List<CacheChange<R>> held = new ArrayList<>();

    int inFlight;
  }

  private final Map<ResourceID, Writes> byObject = new HashMap<>();
  private final Consumer<CacheChange<R>> next;

  EchoFilter(Consumer<CacheChange<R>> next) {
    this.next = next;
  }

  R write(ResourceID id, Supplier<R> request) {
    Writes writes;
    synchronized (byObject) {
      writes = byObject.computeIfAbsent(id, absent -> new Writes());
      writes.inFlight++;
    }
    try {
      R written = request.get();
      synchronized (byObject) {
        writes.versions.add(written.metadata().resourceVersion().orElse(""));
        if (writes.versions.size() > VERSIONS_REMEMBERED) {
          writes.versions.remove();
        }
      }
      next.accept(new CacheChange<>(CacheChange.Type.OWN_WRITE, written, written));
      return written;
    } finally {
      List<CacheChange<R>> held;
      synchronized (byObject) {
        writes.inFlight--;
        held = List.copyOf(writes.held);
        writes.held.clear();
        forgetIfIdle(id, writes);
      }
      held.forEach(this::accept);
    }
  }

  void accept(CacheChange<R> change) {
    if (isNews(change)) {
      next.accept(change);
    }
  }

  private boolean isNews(CacheChange<R> change) {
    ResourceID id = KindCache.idOf(change.after());
    synchronized (byObject) {
      Writes writes = byObject.get(id);
      if (writes == null) {
        return true;
      } else if (writes.inFlight > 0) {
        writes.held.add(change);
        return false;
      }
      boolean isEcho =
          !change.isDeletion()
              && writes.versions.remove(change.after().metadata().resourceVersion().orElse(""));
      if (change.isDeletion()) {
        writes.versions.clear();
      }
      forgetIfIdle(id, writes);
      return !isEcho;
    }
  }

  private void forgetIfIdle(ResourceID id, Writes writes) {
    if (writes.inFlight == 0 && writes.versions.isEmpty()) {
      byObject.remove(id);
    }
  }
}
