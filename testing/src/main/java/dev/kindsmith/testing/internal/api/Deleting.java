package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.builtin.BuiltInKind.Trait;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.internal.server.Preparation;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.DeleteRequest;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Delete: an object goes at once, or is marked and waits for its finalizers. */
record Deleting(ObjectStore store, Supplier<Instant> clock) {
  /** The finalizer that asks the garbage collector to release what an object owns. */
  static final String ORPHAN = "orphan";

  /** The finalizer that asks it to delete what an object owns first. */
  static final String FOREGROUND = "foregroundDeletion";

  /** Deletes the object, and returns it as it waits for its finalizers, or else a Status. */
  Map<String, @Nullable Object> delete(
      HostedKind kind, Map<String, @Nullable Object> live, DeleteRequest request) {
    ObjectKey key = kind.keyOf(live);
    requireSame(kind, live, "uid", request.uid());
    requireSame(kind, live, "resourceVersion", request.resourceVersion());
    Map<String, @Nullable Object> object = Trees.copyObject(live);
    Meta.set(object, "finalizers", finalizers(kind, live, request.policy()));
    if (!Lifecycle.isHeld(key, object)) {
      if (!request.isDryRun()) {
        store.remove(key);
      }
      return kind.has(Trait.RETURNED_BY_DELETE) ? live : success(kind, live);
    }
    if (!Meta.isTerminating(object)) {
      Meta.set(object, "deletionTimestamp", Bodies.time(clock.get()));
      Meta.set(object, "deletionGracePeriodSeconds", 0);
      Preparation.nextGeneration(object);
      Namespaces.terminate(kind, object);
    }
    return request.isDryRun() || Canonical.same(live, object) ? object : store.put(key, object);
  }

  /** A policy replaces the one that the object's finalizers state. */
  private static List<@Nullable Object> finalizers(
      HostedKind kind, Map<String, @Nullable Object> live, String policy) {
    List<@Nullable Object> finalizers = new ArrayList<>(Meta.list(live, "finalizers"));
    boolean keepsOwn = policy.isEmpty() && finalizers.contains(FOREGROUND);
    boolean orphans =
        policy.isEmpty()
            ? finalizers.contains(ORPHAN) || (!keepsOwn && kind.has(Trait.ORPHANS))
            : policy.equals("Orphan");
    include(finalizers, ORPHAN, orphans);
    include(finalizers, FOREGROUND, keepsOwn || policy.equals("Foreground"));
    return finalizers;
  }

  private static void include(List<@Nullable Object> finalizers, String name, boolean isWanted) {
    if (!isWanted) {
      finalizers.removeIf(name::equals);
    } else if (!finalizers.contains(name)) {
      finalizers.add(name);
    }
  }

  private static void requireSame(
      HostedKind kind,
      Map<String, @Nullable Object> live,
      String field,
      @Nullable Object expected) {
    if (expected != null && !expected.equals(Meta.get(live, field))) {
      String name = Meta.text(live, "name");
      throw ApiError.preconditionFailed(
          kind,
          name,
          "the %s in the precondition (%s) does not match the %1$s in record (%s)"
              .formatted(field, expected, Meta.get(live, field)));
    }
  }

  private static Map<String, @Nullable Object> success(
      HostedKind kind, Map<String, @Nullable Object> live) {
    Map<String, @Nullable Object> details =
        ApiError.details(kind.type().group(), kind.type().plural(), Meta.text(live, "name"));
    details.put("uid", Meta.get(live, "uid"));
    Map<String, @Nullable Object> status = Bodies.status("Success");
    status.put("details", details);
    return status;
  }
}
