package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.UnreadableObjectException;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows the single objects that primaries name but do not own. Each object has a watch of its
 * own, for as long as a primary names it. A watch on the whole kind would bring every Secret in the
 * cluster into this process, and even their metadata may hold their data, in kubectl's annotation.
 */
final class NamedWatches<R extends K8sObject> {
  private final ControllerState controller;
  private final Resources<R> objects;
  private final Consumer<ResourceID> reconcile;
  private final Map<ResourceID, Watch> byObject = new HashMap<>();
  private final Map<ResourceID, Set<ResourceID>> namedByPrimary = new HashMap<>();

  NamedWatches(ControllerState controller, Class<R> type, Consumer<ResourceID> reconcile) {
    this.controller = controller;
    this.objects = Resources.of(controller.client(), type);
    this.reconcile = reconcile;
  }

  /** The object, if it exists. From now on each change to it reconciles the primary. */
  Optional<R> follow(ResourceID primary, ResourceID object) {
    Watch watch;
    synchronized (this) {
      watch = byObject.computeIfAbsent(object, Watch::new);
      watch.primaries.add(primary);
      namedByPrimary.computeIfAbsent(primary, absent -> new HashSet<>()).add(object);
    }
    try {
      return watch.read();
    } finally {
      // A reconciliation may outlast its primary or the controller, and must leave no watch behind.
      if (!controller.isRunning() || !controller.isCached(primary)) {
        keepOnly(primary, Set.of());
      }
    }
  }

  synchronized boolean isFollowed(ResourceID object) {
    return byObject.containsKey(object);
  }

  /** The objects that exist, of those that a primary follows. */
  List<R> followedBy(ResourceID primary) {
    List<Watch> watches;
    synchronized (this) {
      watches = namedByPrimary.getOrDefault(primary, Set.of()).stream().map(byObject::get).toList();
    }
    return watches.stream().flatMap(watch -> watch.read().stream()).toList();
  }

  synchronized void keepOnly(ResourceID primary, Set<ResourceID> kept) {
    Set<ResourceID> named = namedByPrimary.getOrDefault(primary, new HashSet<>());
    for (ResourceID object : List.copyOf(named)) {
      Watch watch = byObject.get(object);
      if (watch != null && !kept.contains(object)) {
        named.remove(object);
        watch.primaries.remove(primary);
        if (watch.primaries.isEmpty()) {
          byObject.remove(object);
          watch.close();
        }
      }
    }
    namedByPrimary.remove(primary, Set.of());
  }

  /** Ends the watches of primaries in namespaces that the controller has left. */
  synchronized void dropUncached() {
    List.copyOf(namedByPrimary.keySet()).stream()
        .filter(primary -> !controller.isCached(primary))
        .forEach(primary -> keepOnly(primary, Set.of()));
  }

  synchronized void close() {
    byObject.values().forEach(Watch::close);
    byObject.clear();
    namedByPrimary.clear();
  }

  private final class Watch {
    final Set<ResourceID> primaries = ConcurrentHashMap.newKeySet();
    private final ResourceID id;
    private volatile @Nullable Informer<R> informer;
    private volatile boolean wasUnreadable;
    private volatile boolean isClosed;

    Watch(ResourceID id) {
      this.id = id;
    }

    synchronized Optional<R> read() {
      if (informer == null) {
        start();
      }
      // In place of an object that it cannot read, an informer keeps an old version or none. Asking
      // the server gives the caller the error, or the object once it has been mended.
      return wasUnreadable ? near().get(id.getName()) : cached();
    }

    private void start() {
      String name = id.getName().replaceAll("[\\\\,=]", "\\\\$0");
      Informer<R> started =
          near()
              .withFields("metadata.name=" + name)
              .onUnreadable(this::unreadable)
              .informer()
              .start(controller.settings().cacheSyncTimeout());
      informer = started;
      // A new handler first hears of the cached object, which the caller is about to read anyway.
      Optional<String> known = cached().flatMap(object -> object.metadata().resourceVersion());
      started.addHandler(
          new ChangeRelay<R>(
              change -> {
                if (change.isDeletion()
                    || !known.equals(change.after().metadata().resourceVersion())) {
                  primaries.forEach(reconcile);
                }
              }));
      if (isClosed) {
        started.close();
      }
    }

    private void unreadable(UnreadableObjectException cause) {
      wasUnreadable = true;
      primaries.forEach(reconcile);
    }

    private Resources<R> near() {
      return id.getNamespace().map(objects::inNamespace).orElse(objects);
    }

    private Optional<R> cached() {
      return Optional.ofNullable(informer)
          .flatMap(started -> started.get(id.getNamespace().orElse(""), id.getName()));
    }

    void close() {
      isClosed = true;
      Optional.ofNullable(informer).ifPresent(Informer::close);
    }
  }
}
