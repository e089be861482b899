package dev.kindsmith.testing.internal.api;

import dev.kindsmith.Time;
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

/**
 * Delete: an object goes at once, or is marked and waits for its finalizers and its grace period.
 */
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
    if (kind.has(Trait.ENDS_GRACEFULLY)) {
      startGracePeriod(object, request.gracePeriod());
    }
    if (!Lifecycle.isHeld(key, object)) {
      Map<String, @Nullable Object> last = kind.has(Trait.ENDS_GRACEFULLY) ? object : live;
      if (!request.isDryRun()) {
        // Watchers see a pod marked as deleted before it goes.
        last = Canonical.same(last, live) ? last : store.put(key, last);
        store.remove(key);
      }
      return kind.has(Trait.RETURNED_BY_DELETE) ? last : success(kind, live);
    }
    if (!Meta.isTerminating(object)) {
      Meta.set(object, "deletionTimestamp", Bodies.time(clock.get()));
      Meta.set(object, "deletionGracePeriodSeconds", 0);
      Preparation.nextGeneration(object);
      Namespaces.terminate(kind, object);
    }
    return request.isDryRun() || Canonical.same(live, object) ? object : store.put(key, object);
  }

  /**
   * Marks a pod as deleted, or shortens the time that it has left. One that is not running gets
   * none.
   */
  private void startGracePeriod(Map<String, @Nullable Object> pod, @Nullable Long asked) {
    Instant start = clock.get();
    long seconds = asked == null ? Long.MAX_VALUE : asked < 0 ? 1 : asked;
    if (Meta.isTerminating(pod)) {
      start =
          Time.parse(Meta.text(pod, "deletionTimestamp"))
              .toInstant()
              .minusSeconds(Meta.gracePeriod(pod));
      seconds = Math.min(seconds, Meta.gracePeriod(pod));
    } else {
      Preparation.nextGeneration(pod);
      seconds = !isRunning(pod) ? 0 : asked == null ? ownGracePeriod(pod) : seconds;
    }
    Meta.set(pod, "deletionTimestamp", Bodies.time(start.plusSeconds(seconds)));
    Meta.set(pod, "deletionGracePeriodSeconds", seconds);
  }

  private static boolean isRunning(Map<String, @Nullable Object> pod) {
    return Trees.at(pod, "spec", "nodeName") != null
        && !Trees.text(pod, "status", "phase").matches("Succeeded|Failed");
  }

  static long ownGracePeriod(Map<String, @Nullable Object> pod) {
    return Trees.number(pod, "spec", "terminationGracePeriodSeconds");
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
