package dev.kindsmith.testing.internal.store;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The objects, under one counter of versions. A stored tree is never changed, so it may be shared
 * and read by any thread. The store itself is not thread-safe.
 */
public final class ObjectStore {
  /** How far back a watch can start, or a paged list go on. */
  private static final int KEPT_REVISIONS = 1000;

  private static final Comparator<ObjectKey> ORDER = Comparator.comparing(ObjectKey::position);

  private static final BinaryOperator<@Nullable ObjectKey> EARLIER =
      BinaryOperator.minBy(Comparator.nullsLast(ORDER));

  private final Map<String, NavigableMap<ObjectKey, Map<String, @Nullable Object>>> byResource =
      new HashMap<>();
  private final Map<String, Set<ObjectKey>> byOwner = new HashMap<>();
  private final Map<String, Set<ObjectKey>> byNamespace = new HashMap<>();
  private final Map<String, Set<ObjectKey>> byAddress = new HashMap<>();
  private final Deque<StoreChange> history = new ArrayDeque<>();
  private final List<Consumer<StoreChange>> listeners = new CopyOnWriteArrayList<>();
  private long version;

  /** The version of the latest change. */
  public long version() {
    return version;
  }

  /** The object, or null. */
  public @Nullable Map<String, @Nullable Object> get(ObjectKey key) {
    return objectsOf(key.resource()).get(key);
  }

  /** Stores the object under the next version, and returns it with that. */
  public Map<String, @Nullable Object> put(ObjectKey key, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> stored =
        Meta.with(object, "resourceVersion", Long.toString(++version));
    publish(new StoreChange(version, key, objectsOf(key.resource()).put(key, stored), stored));
    return stored;
  }

  /** Removes an object that is there. */
  public void remove(ObjectKey key) {
    publish(new StoreChange(++version, key, objectsOf(key.resource()).remove(key), null));
  }

  /**
   * The objects of a resource, in order, as they were at a version that is not forgotten. Only
   * those that the caller takes are visited, so a page costs no more than its own objects.
   *
   * @param namespace empty for all
   * @param after the {@linkplain ObjectKey#position position} to start after, or empty
   */
  public Stream<Map<String, @Nullable Object>> scan(
      String resource, String namespace, String after, long at) {
    NavigableMap<ObjectKey, Map<String, @Nullable Object>> current = objectsOf(resource);
    NavigableMap<ObjectKey, StoreChange> firstChanges = new TreeMap<>(ORDER);
    since(at).stream()
        .filter(change -> change.key().resource().equals(resource))
        .forEach(change -> firstChanges.putIfAbsent(change.key(), change));
    UnaryOperator<@Nullable ObjectKey> next =
        key -> EARLIER.apply(current.higherKey(key), firstChanges.higherKey(key));
    ObjectKey start =
        after.isEmpty()
            ? new ObjectKey(resource, namespace, "")
            : new ObjectKey(resource, "", after);
    return Stream.iterate(
            next.apply(start),
            key -> key != null && (namespace.isEmpty() || key.namespace().equals(namespace)),
            next)
        .map(
            key ->
                firstChanges.containsKey(key) ? firstChanges.get(key).before() : current.get(key))
        .filter(Objects::nonNull);
  }

  /** The changes after a version, oldest first. */
  public List<StoreChange> since(long from) {
    return from >= version
        ? List.of()
        : history.stream().filter(revision -> revision.version() > from).toList();
  }

  /** The earliest version after which every change is still known. */
  public long oldestVersion() {
    return version - history.size();
  }

  /** Forgets the history. */
  public void compact() {
    history.clear();
  }

  /** A live view of the objects that name the uid as an owner's. */
  public Set<ObjectKey> dependentsOf(String uid) {
    return Collections.unmodifiableSet(byOwner.getOrDefault(uid, Set.of()));
  }

  /** A live view of the objects in a namespace. */
  public Set<ObjectKey> contentsOf(String namespace) {
    return Collections.unmodifiableSet(byNamespace.getOrDefault(namespace, Set.of()));
  }

  /** A live view of the Services that have this cluster address or node port. */
  public Set<ObjectKey> servicesWith(String addressOrPort) {
    return Collections.unmodifiableSet(byAddress.getOrDefault(addressOrPort, Set.of()));
  }

  /** The cluster address and the node ports in a Service's spec, as text. */
  public static List<String> addressesIn(@Nullable Object spec) {
    return Stream.concat(
            Stream.of(Trees.at(spec, "clusterIP"), Trees.at(spec, "healthCheckNodePort")),
            Trees.array(Trees.at(spec, "ports")).stream().map(port -> Trees.at(port, "nodePort")))
        .filter(value -> value != null && !value.equals("None"))
        .map(String::valueOf)
        .toList();
  }

  /** Tells the listener of each change from now on. */
  public void subscribe(Consumer<StoreChange> listener) {
    listeners.add(listener);
  }

  /** Stops that. This alone may be called by any thread. */
  public void unsubscribe(Consumer<StoreChange> listener) {
    listeners.remove(listener);
  }

  private NavigableMap<ObjectKey, Map<String, @Nullable Object>> objectsOf(String resource) {
    return byResource.computeIfAbsent(resource, unused -> new TreeMap<>(ORDER));
  }

  private void publish(StoreChange revision) {
    ObjectKey key = revision.key();
    Meta.ownerUids(revision.before()).forEach(uid -> index(byOwner, uid, key, false));
    Meta.ownerUids(revision.after()).forEach(uid -> index(byOwner, uid, key, true));
    index(byNamespace, key.namespace(), key, revision.after() != null);
    if (key.resource().equals("services")) {
      addressesIn(Trees.at(revision.before(), "spec"))
          .forEach(old -> index(byAddress, old, key, false));
      addressesIn(Trees.at(revision.after(), "spec"))
          .forEach(now -> index(byAddress, now, key, true));
    }
    history.addLast(revision);
    if (history.size() > KEPT_REVISIONS) {
      history.removeFirst();
    }
    listeners.forEach(listener -> listener.accept(revision));
  }

  private static void index(
      Map<String, Set<ObjectKey>> index, String term, ObjectKey key, boolean belongs) {
    Set<ObjectKey> keys = index.computeIfAbsent(term, unused -> new LinkedHashSet<>());
    if (belongs) {
      keys.add(key);
    } else if (keys.remove(key) && keys.isEmpty()) {
      index.remove(term);
    }
  }
}
