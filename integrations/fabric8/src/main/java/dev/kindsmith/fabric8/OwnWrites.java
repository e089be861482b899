package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.internal.JsonOutline;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.informers.SharedIndexInformer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The writes that an informer's watch has yet to bring, laid over its cache until it does. */
final class OwnWrites<T extends K8sObject> {
  /** The versions of one kind are decimal numbers that only grow, of no fixed size. */
  private static final Comparator<String> VERSION_ORDER =
      Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

  /**
   * What a write left under a key.
   *
   * @param entry null if the informer should show nothing
   * @param deletedUid the object that must leave the cache before this is outdated, if any
   */
  private record Pending<T extends K8sObject>(
      String version, @Nullable Entry<T> entry, @Nullable String deletedUid) {}

  private final Scope<T> scope;
  private final SharedIndexInformer<Entry<T>> informer;
  private final Map<String, Pending<T>> pending = new ConcurrentHashMap<>();
  private @Nullable Selector selector;

  OwnWrites(Scope<T> scope, SharedIndexInformer<Entry<T>> informer) {
    this.scope = scope;
    this.informer = informer;
  }

  void checkFor(ServedKind<T> written) {
    if (!scope.fieldSelector().isEmpty()) {
      throw new IllegalArgumentException(
          "An informer with a field selector cannot tell which writes belong in its cache.");
    } else if (!scope.type().equals(written)) {
      throw new IllegalArgumentException(
          "The informer does not hold whole objects of the kind " + written.kind() + ".");
    }
  }

  void wrote(T object) {
    ObjectMeta metadata = object.metadata();
    if (isGone(metadata)) {
      removed(metadata);
    } else {
      boolean isSelected = selector().matches(metadata.labels());
      put(
          metadata,
          new Pending<>(version(metadata), isSelected ? new Entry<>(object) : null, null));
    }
  }

  /** Parsed on the first write, since it is the server that judges a selector for reading. */
  private synchronized Selector selector() {
    if (selector == null) {
      selector = Selector.parse(scope.labelSelector());
    }
    return selector;
  }

  /** A server answers a delete with a Status, or with the object, which may live on for a while. */
  void deleted(String namespace, String name, byte[] json, Decoder<T> decoder) {
    JsonOutline answer = new JsonOutline(json);
    if (answer.member("kind").text().orElse("").equals("Status")) {
      removed(
          ObjectMeta.builder()
              .namespace(namespace.isEmpty() ? null : namespace)
              .name(name)
              .uid(answer.member("details").member("uid").text().orElse(null))
              .build());
      return;
    }
    Entry<T> last = decoder.entry(json);
    if (last.object() != null && last.metadata().deletionTimestamp().isPresent()) {
      wrote(last.object());
    } else {
      removed(last.metadata());
    }
  }

  /** Taking off the last finalizer deletes an object, though the answer still shows it. */
  private static boolean isGone(ObjectMeta metadata) {
    return metadata.deletionTimestamp().isPresent()
        && metadata.finalizers().isEmpty()
        && metadata.deletionGracePeriodSeconds().orElse(-1L) == 0;
  }

  private void removed(ObjectMeta metadata) {
    put(metadata, new Pending<>(version(metadata), null, metadata.uid().orElse(null)));
  }

  private void put(ObjectMeta metadata, Pending<T> write) {
    String watched = scope.effectiveNamespace();
    if (informer.isRunning()
        && (watched.isEmpty() || watched.equals(metadata.namespace().orElse("")))) {
      pending.merge(Entry.key(metadata), write, OwnWrites::later);
    }
    dropOutdated();
  }

  /**
   * The later of two writes to one key. The answer to a delete may have no resourceVersion, so a
   * deletion takes the version of the write before it.
   */
  private static <T extends K8sObject> Pending<T> later(Pending<T> old, Pending<T> write) {
    if (VERSION_ORDER.compare(write.version, old.version) > 0) {
      return write;
    }
    return write.deletedUid == null ? old : new Pending<>(old.version, null, write.deletedUid);
  }

  /** The entries of a query on the cache, corrected by the writes that the query would pick. */
  Stream<Entry<T>> over(Supplier<List<Entry<T>>> query, Predicate<Entry<T>> isPicked) {
    if (pending.isEmpty()) {
      return query.get().stream();
    }
    // The writes are copied before the query runs. Another thread drops a write only once the cache
    // has it, so the query finds any write that the copy lacks.
    dropOutdated();
    Map<String, Pending<T>> writes = new HashMap<>(pending);
    return Stream.concat(
        query.get().stream().filter(entry -> !writes.containsKey(entry.key())),
        writes.values().stream().flatMap(write -> Stream.ofNullable(write.entry)).filter(isPicked));
  }

  private void dropOutdated() {
    // An informer moves its version only after its cache, so the version is read first.
    String synced = Objects.toString(informer.lastSyncResourceVersion(), "");
    pending.forEach(
        (key, write) -> {
          if (isOutdated(write, synced, informer.getStore().getByKey(key))) {
            pending.remove(key, write);
          }
        });
  }

  private boolean isOutdated(Pending<T> write, String synced, @Nullable Entry<T> cached) {
    if (write.deletedUid != null) {
      return VERSION_ORDER.compare(synced, write.version) >= 0
          && (cached == null || !write.deletedUid.equals(cached.metadata().uid().orElse("")));
    }
    return VERSION_ORDER.compare(synced, write.version) >= 0
        || (cached != null
            && VERSION_ORDER.compare(version(cached.metadata()), write.version) >= 0);
  }

  private static String version(ObjectMeta metadata) {
    return metadata.resourceVersion().orElse("");
  }
}
