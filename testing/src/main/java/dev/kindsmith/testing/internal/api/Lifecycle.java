package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.apply.Claim;
import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.store.Meta;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stores new and changed objects: it writes the server's own metadata, and validates. */
record Lifecycle(ObjectStore store, HostedKinds kinds, Supplier<Instant> clock) {
  /** No vowels, so that no word comes about. */
  private static final String NAME_LETTERS = "bcdfghjklmnpqrstvwxz2456789";

  private static final int SUFFIX_LENGTH = 5;
  private static final int LONGEST_PREFIX = 63 - SUFFIX_LENGTH;

  /** Stores a new object, whose tree it takes over. Of its metadata it fills in what is missing. */
  Map<String, @Nullable Object> insert(
      HostedKind kind, Map<String, @Nullable Object> object, boolean isDryRun) {
    Map<String, @Nullable Object> metadata = Meta.edit(object);
    if (metadata.get("name") == null && metadata.get("generateName") instanceof String prefix) {
      do {
        metadata.put("name", generateName(prefix));
      } while (store.get(kind.keyOf(object)) != null);
    }
    ObjectKey key = kind.keyOf(object);
    Namespaces.requireOpen(kinds, store, kind, key);
    metadata.remove("resourceVersion");
    metadata.putIfAbsent("uid", UUID.randomUUID().toString());
    metadata.putIfAbsent("creationTimestamp", Bodies.time(clock.get()));
    if (countsGenerations(kind)) {
      metadata.putIfAbsent("generation", 1);
    }
    Namespaces.activate(kind, object);
    Validating.require(kind, null, object);
    if (store.get(key) != null) {
      throw ApiError.alreadyExists(kind, key.name());
    }
    CrdInstalls.establish(kinds, kind, object, clock.get());
    return isDryRun ? object : store.put(key, object);
  }

  /** Stores a change, unless it is none. One that removes the last finalizer ends a deletion. */
  Map<String, @Nullable Object> update(
      HostedKind kind,
      String subresource,
      Map<String, @Nullable Object> live,
      Map<String, @Nullable Object> proposed,
      boolean isDryRun) {
    ObjectKey key = kind.keyOf(live);
    requireCurrent(kind, live, Meta.text(proposed, "resourceVersion"));
    Map<String, @Nullable Object> object =
        Trees.copyObject(kind.scope(subresource).confine(live, proposed));
    Map<String, @Nullable Object> metadata = Meta.edit(object);
    for (String field : List.of("uid", "deletionGracePeriodSeconds")) {
      metadata.computeIfAbsent(field, absent -> Meta.get(live, field));
    }
    for (String field : List.of("resourceVersion", "creationTimestamp", "generation")) {
      Meta.set(object, field, Meta.get(live, field));
    }
    if (Meta.isTerminating(live)) {
      metadata.put("deletionTimestamp", Meta.get(live, "deletionTimestamp"));
    }
    Namespaces.keepFinalizers(kind, live, object);
    if (countsGenerations(kind) && !Canonical.same(desired(kind, live), desired(kind, object))) {
      nextGeneration(object);
    }
    Validating.require(kind, live, object);
    if (Canonical.same(timeless(live), timeless(object))) {
      return live;
    }
    return isDryRun ? object : save(key, object);
  }

  /** Stores the object; or removes it, if it has been deleted and nothing holds it any longer. */
  Map<String, @Nullable Object> save(ObjectKey key, Map<String, @Nullable Object> object) {
    if (Meta.isTerminating(object) && !isHeld(key, object)) {
      store.remove(key);
      return object;
    }
    return store.put(key, object);
  }

  static boolean isHeld(ObjectKey key, Map<String, @Nullable Object> object) {
    return !Meta.list(object, "finalizers").isEmpty() || Namespaces.awaitsEmptying(key, object);
  }

  static void nextGeneration(Map<String, @Nullable Object> object) {
    if (Meta.get(object, "generation") instanceof Number generation) {
      Meta.set(object, "generation", generation.longValue() + 1);
    }
  }

  private static void requireCurrent(
      HostedKind kind, Map<String, @Nullable Object> live, String version) {
    String name = Meta.text(live, "name");
    if (version.isEmpty() || version.equals("0")) {
      if (!kind.isBuiltIn() || kind.has(Trait.NEEDS_VERSION)) {
        throw ApiError.invalid(
            kind.type().group(),
            kind.type().plural(),
            name,
            List.of(
                FieldError.invalid(
                    "metadata.resourceVersion", "0: must be specified for an update")));
      }
    } else if (!version.equals(Meta.get(live, "resourceVersion"))) {
      throw ApiError.conflict(
          kind,
          name,
          "the object has been modified; please apply your changes to the latest version and try"
              + " again");
    }
  }

  private static boolean countsGenerations(HostedKind kind) {
    return !kind.isBuiltIn() || kind.has(Trait.GENERATION);
  }

  /** What a generation counts. A Deployment's annotations count, since its ReplicaSets get them. */
  private static Map<String, @Nullable Object> desired(
      HostedKind kind, Map<String, @Nullable Object> object) {
    Map<String, @Nullable Object> desired = new HashMap<>(object);
    boolean isDeployment = kind.resource().equals("deployments.apps");
    desired.put("metadata", isDeployment ? Meta.get(object, "annotations") : null);
    if (kind.hasStatus()) {
      desired.remove("status");
    }
    return desired;
  }

  /** The object without the times of its managedFields, which alone are no change. */
  private static Map<String, @Nullable Object> timeless(Map<String, @Nullable Object> object) {
    return Claim.record(Claim.readAll(object).stream().map(claim -> claim.at("")).toList(), object);
  }

  private static String generateName(String prefix) {
    StringBuilder name =
        new StringBuilder(prefix.substring(0, Math.min(prefix.length(), LONGEST_PREFIX)));
    ThreadLocalRandom.current()
        .ints(SUFFIX_LENGTH, 0, NAME_LETTERS.length())
        .forEach(index -> name.append(NAME_LETTERS.charAt(index)));
    return name.toString();
  }
}
