package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A fabric8 informer of immutable objects: a cache that follows the server, and tells handlers of
 * each change. Once started it reconnects, and lists again if it must, until it is closed.
 *
 * <p>An object that does not fit its class is {@linkplain Resources#onUnreadable reported}. The
 * cache keeps the last version of it that did fit, so that it does not seem to have been deleted.
 *
 * @param <T> the kind's output class
 */
public final class Informer<T extends K8sObject> implements AutoCloseable {
  private final Scope<T> scope;
  private final SharedIndexInformer<Entry<T>> informer;
  private final Consumer<Entry<T>> report;

  Informer(Scope<T> scope, Duration resync, Consumer<Entry<T>> report) {
    this.scope = scope;
    this.report = report;
    this.informer =
        Feed.of(scope, this::unreadable)
            .withLimit((long) Resources.PAGE_SIZE)
            .runnableInformer(resync.toMillis())
            .exceptionHandler((isStarted, error) -> isStarted);
  }

  private void unreadable(Entry<T> entry) {
    entry.fallBackOn(informer.getStore().getByKey(entry.key()));
    report.accept(entry);
  }

  /** Adds a handler, which first hears of the objects already cached. Calls never overlap. */
  public Informer<T> addHandler(ResourceEventHandler<? super T> handler) {
    informer.addEventHandler(new Unwrapper<T>(handler));
    return this;
  }

  /** Adds an index for {@link #byIndex}. The function gives the keys to find an object under. */
  public Informer<T> addIndex(String index, Function<? super T, List<String>> keys) {
    informer.addIndexers(
        Map.of(
            index,
            entry -> {
              T object = entry.object();
              return object == null ? List.of() : keys.apply(object);
            }));
    return this;
  }

  /**
   * Fills the cache and starts to watch, and returns when both are done.
   *
   * @throws StatusException if the server refuses the first list
   */
  public Informer<T> start() {
    try {
      informer.start().toCompletableFuture().get();
      return this;
    } catch (InterruptedException e) {
      close();
      throw Requests.interrupted(e);
    } catch (ExecutionException e) {
      close();
      throw Requests.failure(e);
    }
  }

  /** Whether the informer is connected, so that its cache is keeping up. For a health check. */
  public boolean isWatching() {
    return informer.isRunning() && informer.isWatching();
  }

  /**
   * A cached object of the informer's one namespace, or of a cluster-scoped kind.
   *
   * @throws IllegalStateException if the informer covers all namespaces
   */
  public Optional<T> get(String name) {
    if (scope.type().isNamespaced() && scope.effectiveNamespace().isEmpty()) {
      throw new IllegalStateException("This informer covers all namespaces. Name one.");
    }
    return get(scope.effectiveNamespace(), name);
  }

  /** A cached object. */
  public Optional<T> get(String namespace, String name) {
    String key = scope.type().isNamespaced() ? namespace + "/" + name : name;
    return Optional.ofNullable(informer.getStore().getByKey(key)).map(Entry::object);
  }

  /** The cached objects, in no particular order. */
  public List<T> list() {
    return objects(informer.getStore().list());
  }

  /** The cached objects that an index has under a key. */
  public List<T> byIndex(String index, String key) {
    return objects(informer.getIndexer().byIndex(index, key));
  }

  private List<T> objects(List<Entry<T>> entries) {
    return entries.stream().flatMap(entry -> Stream.ofNullable(entry.object())).toList();
  }

  /** Stops for good. Closing the client does this too. */
  @Override
  public void close() {
    informer.close();
  }

  private record Unwrapper<T extends K8sObject>(ResourceEventHandler<? super T> handler)
      implements ResourceEventHandler<Entry<T>> {
    @Override
    public void onNothing() {
      handler.onNothing();
    }

    @Override
    public void onAdd(Entry<T> entry) {
      if (entry.object() != null) {
        handler.onAdd(entry.object());
      }
    }

    @Override
    public void onUpdate(Entry<T> before, Entry<T> after) {
      if (before.object() == null) {
        onAdd(after);
      } else if (after.failure() == null) {
        handler.onUpdate(before.object(), after.object());
      }
    }

    @Override
    public void onDelete(Entry<T> entry, boolean isFinalStateUnknown) {
      if (entry.object() != null) {
        handler.onDelete(entry.object(), isFinalStateUnknown || entry.failure() != null);
      }
    }
  }
}
