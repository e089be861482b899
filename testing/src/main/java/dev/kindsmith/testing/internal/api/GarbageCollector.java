package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.DeleteRequest;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import dev.kindsmith.testing.internal.store.StoreChange;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Does the work of two controllers: it deletes objects whose owners have gone, and empties deleted
 * namespaces. Unlike them, it finishes before the request that caused the work is answered.
 */
final class GarbageCollector implements Consumer<StoreChange> {
  private static final String MANAGER = "kube-controller-manager";

  private final ObjectStore store;
  private final HostedKinds kinds;
  private final RequestedObjects requested;
  private final Lifecycle lifecycle;
  private final Deleting deletions;
  private final Set<ObjectKey> pending = new LinkedHashSet<>();

  /**
   * The resourceVersions of the namespaces and owners that wait for objects which have all been
   * deleted. Those objects are not gone through again each time that a finalizer lets one go.
   */
  private final Set<String> swept = new HashSet<>();

  private enum OwnerState {
    PRESENT,
    AWAITS_DEPENDENTS,
    GONE
  }

  GarbageCollector(RequestedObjects requested, Lifecycle lifecycle, Deleting deletions) {
    this.store = lifecycle.store();
    this.kinds = lifecycle.kinds();
    this.requested = requested;
    this.lifecycle = lifecycle;
    this.deletions = deletions;
  }

  /** Notes the objects whose fate the change may have decided. */
  @Override
  public void accept(StoreChange revision) {
    ObjectKey key = revision.key();
    pending.add(key);
    swept.remove(Meta.text(revision.before(), "resourceVersion"));
    if (revision.after() == null) {
      pending.addAll(store.dependentsOf(Meta.text(revision.before(), "uid")));
      pending.add(Namespaces.key(key.namespace()));
    }
    for (Object reference : Meta.list(revision.before(), "ownerReferences")) {
      ownerKey(key, reference).ifPresent(pending::add);
    }
  }

  /** Works until nothing is left to do. */
  void collect() {
    while (!pending.isEmpty()) {
      ObjectKey key = pending.iterator().next();
      pending.remove(key);
      Map<String, @Nullable Object> object = store.get(key);
      if (object != null && Meta.isTerminating(object)) {
        finish(key, object);
      } else if (object != null) {
        checkOwners(key, object);
      }
    }
  }

  /** Drops the work that has been noted. */
  void forget() {
    pending.clear();
    swept.clear();
  }

  private void checkOwners(ObjectKey key, Map<String, @Nullable Object> object) {
    List<@Nullable Object> references = Meta.list(object, "ownerReferences");
    List<OwnerState> states = references.stream().map(owner -> stateOf(key, owner)).toList();
    if (states.stream().allMatch(OwnerState.PRESENT::equals)) {
      return;
    } else if (states.contains(OwnerState.PRESENT)) {
      drop(key, "ownerReferences", owner -> stateOf(key, owner) != OwnerState.PRESENT);
      return;
    }
    List<@Nullable Object> finalizers = Meta.list(object, "finalizers");
    String policy = "Background";
    if (states.contains(OwnerState.AWAITS_DEPENDENTS) && !dependentsOf(object).isEmpty()) {
      policy = "Foreground";
      object = unblockIfInCycle(key, object);
    } else if (finalizers.contains(Deleting.ORPHAN) || finalizers.contains(Deleting.FOREGROUND)) {
      policy = "";
    }
    deletions.delete(kinds.ofStored(object), object, DeleteRequest.withPolicy(policy));
  }

  /**
   * Two objects that own each other would each wait for the other to go. So an object stops
   * blocking its owners if one of its own dependents is waiting already.
   */
  private Map<String, @Nullable Object> unblockIfInCycle(
      ObjectKey key, Map<String, @Nullable Object> object) {
    if (dependentsOf(object).stream()
        .map(store::get)
        .noneMatch(GarbageCollector::awaitsDependents)) {
      return object;
    }
    Map<String, @Nullable Object> unblocked = Trees.copyObject(object);
    Meta.list(unblocked, "ownerReferences")
        .forEach(
            owner ->
                Trees.object(owner)
                    .computeIfPresent("blockOwnerDeletion", (name, blocks) -> false));
    return Canonical.same(unblocked, object)
        ? object
        : store.put(key, requested.written(kinds.ofStored(object), "", MANAGER, object, unblocked));
  }

  private static boolean awaitsDependents(@Nullable Object object) {
    return Meta.isTerminating(object)
        && Meta.list(object, "finalizers").contains(Deleting.FOREGROUND);
  }

  private void finish(ObjectKey key, Map<String, @Nullable Object> object) {
    List<@Nullable Object> finalizers = Meta.list(object, "finalizers");
    String uid = Meta.text(object, "uid");
    if (finalizers.contains(Deleting.ORPHAN)) {
      for (ObjectKey dependent : dependentsOf(object)) {
        drop(dependent, "ownerReferences", owner -> uid.equals(Trees.at(owner, "uid")));
      }
      drop(key, "finalizers", Deleting.ORPHAN::equals);
    } else if (finalizers.contains(Deleting.FOREGROUND)) {
      // A dependent that comes or changes later is checked for that change.
      for (ObjectKey dependentKey :
          startsSweep(object) ? dependentsOf(object) : List.<ObjectKey>of()) {
        Map<String, @Nullable Object> dependent = store.get(dependentKey);
        if (dependent != null && !Meta.isTerminating(dependent)) {
          checkOwners(dependentKey, dependent);
        }
      }
      if (store.dependentsOf(uid).stream().noneMatch(dependent -> blocks(dependent, uid))) {
        drop(key, "finalizers", Deleting.FOREGROUND::equals);
      }
    } else if (Namespaces.awaitsEmptying(key, object)) {
      empty(key, object);
    }
  }

  private void empty(ObjectKey key, Map<String, @Nullable Object> namespace) {
    if (startsSweep(namespace)) {
      for (ObjectKey inside : List.copyOf(store.contentsOf(key.name()))) {
        Map<String, @Nullable Object> object = Objects.requireNonNull(store.get(inside));
        deletions.delete(kinds.ofStored(object), object, DeleteRequest.withPolicy("Background"));
      }
    }
    if (store.contentsOf(key.name()).isEmpty()) {
      Map<String, @Nullable Object> emptied = new LinkedHashMap<>(namespace);
      emptied.put("spec", Map.of());
      lifecycle.save(key, emptied);
    }
  }

  private boolean startsSweep(Map<String, @Nullable Object> waiting) {
    return swept.add(Meta.text(waiting, "resourceVersion"));
  }

  private List<ObjectKey> dependentsOf(Map<String, @Nullable Object> owner) {
    return List.copyOf(store.dependentsOf(Meta.text(owner, "uid")));
  }

  private boolean blocks(ObjectKey dependent, String uid) {
    return Meta.list(store.get(dependent), "ownerReferences").stream()
        .anyMatch(
            owner ->
                uid.equals(Trees.at(owner, "uid")) && Trees.isTrue(owner, "blockOwnerDeletion"));
  }

  /** Removes items from a list in an object's metadata. */
  private void drop(ObjectKey key, String field, Predicate<@Nullable Object> test) {
    Map<String, @Nullable Object> live = Objects.requireNonNull(store.get(key));
    List<?> kept = Meta.list(live, field).stream().filter(test.negate()).toList();
    lifecycle.save(
        key,
        requested.written(kinds.ofStored(live), "", MANAGER, live, Meta.with(live, field, kept)));
  }

  /** An owner that cannot be looked for, since its kind is not served, counts as present. */
  private OwnerState stateOf(ObjectKey dependent, @Nullable Object reference) {
    Optional<ObjectKey> key = ownerKey(dependent, reference);
    if (key.isEmpty()) {
      return OwnerState.PRESENT;
    }
    Map<String, @Nullable Object> owner = store.get(key.get());
    if (!Meta.text(owner, "uid").equals(Trees.at(reference, "uid"))) {
      return OwnerState.GONE;
    }
    return awaitsDependents(owner) ? OwnerState.AWAITS_DEPENDENTS : OwnerState.PRESENT;
  }

  private Optional<ObjectKey> ownerKey(ObjectKey dependent, @Nullable Object reference) {
    return kinds
        .byKind(Trees.text(reference, "apiVersion"), Trees.text(reference, "kind"))
        .filter(kind -> !kind.type().isNamespaced() || !dependent.namespace().isEmpty())
        .map(kind -> kind.key(dependent.namespace(), Trees.text(reference, "name")));
  }
}
