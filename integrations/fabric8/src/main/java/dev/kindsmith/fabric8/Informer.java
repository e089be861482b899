package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import io.fabric8.kubernetes.client.informers.cache.Indexer;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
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
  private final OwnWrites<T> writes;
  private final CompletableFuture<Void> firstAttempt = new CompletableFuture<>();
  private volatile boolean retriesStart;
  private volatile boolean hasStarted;

  Informer(Scope<T> scope, Duration resync, Consumer<Entry<T>> report) {
    this.scope = scope;
    this.report = report;
    this.informer =
        Feed.of(scope, this::unreadable)
            .withLimit((long) Pages.SIZE)
            .runnableInformer(resync.toMillis())
            .exceptionHandler(this::retriesAfter);
    this.writes = new OwnWrites<>(scope, informer);
  }

  OwnWrites<T> writes() {
    return writes;
  }

  private boolean retriesAfter(boolean isStarted, Throwable error) {
    firstAttempt.completeExceptionally(error);
    return isStarted || retriesStart;
  }

  private void unreadable(Entry<T> entry) {
    entry.fallBackOn(informer.getStore().getByKey(entry.key()));
    report.accept(entry);
  }

  /** Adds a handler, which first hears of the objects already cached. Calls never overlap. */
  public Informer<T> addHandler(ResourceEventHandler<? super T> handler) {
    informer.addEventHandler(HandlerRelay.<T>to(handler));
    return this;
  }

  /**
   * Adds an index for {@link #byIndex}. The function gives the keys to find an object under. If it
   * throws, that is logged, and the object is in the cache but not in this index.
   */
  public Informer<T> addIndex(String index, Function<? super T, List<String>> keys) {
    Function<Entry<T>, List<String>> guarded =
        entry -> {
          try {
            T object = entry.object();
            return object == null
                ? List.of()
                : Objects.requireNonNullElse(keys.apply(object), List.of());
          } catch (Throwable e) {
            Requests.LOG.log(
                System.Logger.Level.ERROR, "The index " + index + " threw for " + entry.key(), e);
            return List.of();
          }
        };
    informer.addIndexers(Map.of(index, guarded));
    return this;
  }

  /**
   * Fills the cache and starts to watch, and returns when both are done.
   *
   * @throws StatusException if the server refuses the first list
   */
  public Informer<T> start() {
    return start(Duration.ofNanos(Long.MAX_VALUE));
  }

  /**
   * As {@link #start()}, but it waits no longer than the timeout. The informer is closed if it
   * fails.
   *
   * @throws KubernetesClientException if time runs out
   */
  public Informer<T> start(Duration timeout) {
    try {
      awaitFirstAttempt(timeout);
      return this;
    } catch (KubernetesClientException e) {
      close();
      throw e;
    }
  }

  /**
   * Starts an informer that keeps trying to fill its cache, for a kind or a permission that may
   * come later. It returns when the cache is full, the first attempt has failed or time has run
   * out; {@link #hasSynced} tells which. fabric8 logs each failure.
   */
  public Informer<T> startRetrying(Duration timeout) {
    retriesStart = true;
    try {
      awaitFirstAttempt(timeout);
    } catch (KubernetesClientException e) {
      Requests.LOG.log(
          System.Logger.Level.WARNING, "An informer will keep trying to start: " + e.getMessage());
    }
    return this;
  }

  private void awaitFirstAttempt(Duration timeout) {
    informer
        .start()
        .whenComplete(
            (nothing, error) -> {
              if (error == null) {
                hasStarted = true;
                firstAttempt.complete(null);
              } else {
                firstAttempt.completeExceptionally(error);
              }
            });
    try {
      firstAttempt.get(TimeUnit.NANOSECONDS.convert(timeout), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      throw Requests.interrupted(e);
    } catch (ExecutionException e) {
      throw Requests.failure(e);
    } catch (TimeoutException e) {
      throw new KubernetesClientException(
          "The cache of %s was not full after %s.".formatted(scope.type().plural(), timeout), e);
    }
  }

  /** Whether the cache has been filled and the informer is still running. For a health check. */
  public boolean hasSynced() {
    return hasStarted && informer.isRunning();
  }

  /**
   * Whether the informer is connected at this moment. It is not for about a second every few
   * minutes, when fabric8 renews the watch.
   */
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
    return objects(
            () -> Stream.ofNullable(informer.getStore().getByKey(key)).toList(),
            entry -> entry.key().equals(key))
        .stream()
        .findFirst();
  }

  /** The cached objects, in no particular order. */
  public List<T> list() {
    return objects(informer.getStore()::list, entry -> true);
  }

  /** The cached objects that an index has under a key. */
  public List<T> byIndex(String index, String key) {
    Indexer<Entry<T>> indexer = informer.getIndexer();
    return objects(
        () -> indexer.byIndex(index, key),
        entry ->
            Objects.requireNonNull(indexer.getIndexers().get(index)).apply(entry).stream()
                .anyMatch(found -> Objects.equals(found, key)));
  }

  private List<T> objects(Supplier<List<Entry<T>>> cached, Predicate<Entry<T>> isWanted) {
    return writes
        .over(cached, isWanted)
        .flatMap(entry -> Stream.ofNullable(entry.object()))
        .toList();
  }

  /** Stops for good. Closing the client does this too. */
  @Override
  public void close() {
    informer.close();
  }
}
