package dev.kindsmith.josdk.internal;

import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import java.util.function.Consumer;

/** An informer's handler that passes each event on as a {@link CacheChange}. */
record ChangeRelay<R>(Consumer<CacheChange<R>> next) implements ResourceEventHandler<R> {
  @Override
  public void onAdd(R object) {
    next.accept(new CacheChange<>(CacheChange.Type.ADDED, object, object));
  }

  @Override
  public void onUpdate(R before, R after) {
    next.accept(new CacheChange<>(CacheChange.Type.UPDATED, before, after));
  }

  @Override
  public void onDelete(R object, boolean isFinalStateUnknown) {
    next.accept(
        new CacheChange<>(
            isFinalStateUnknown ? CacheChange.Type.VANISHED : CacheChange.Type.DELETED,
            object,
            object));
  }
}
