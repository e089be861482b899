package dev.kindsmith.josdk.internal;

import dev.kindsmith.Defaults;
import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import dev.kindsmith.PatchBody;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Writes the statuses of a controller's primaries, and keeps each until the SDK's cache has it.
 *
 * <p>A status is written whole, by a patch that the resourceVersion guards. The server then gives
 * the controller the fields that changed and no others, and drops what was removed, whoever wrote
 * it. An apply does neither: it shares every field that it sends, and cannot remove another's.
 */
public final class StatusWriter<T extends K8sObject> {
  private static final String STATUS = "status";

  /** Each write is guarded, so no version lies between those that it replaced and its own. */
  private record Written<T>(T object, Set<String> replacedVersions) {
    boolean replaces(HasMetadata cached) {
      return replacedVersions.contains(cached.getMetadata().getResourceVersion());
    }
  }

  private final Map<ResourceID, Written<T>> ahead = new ConcurrentHashMap<>();

  /** What was written over the SDK's copy of a primary, if that copy is outdated. */
  public Optional<T> writtenOver(HasMetadata primary) {
    return Optional.ofNullable(ahead.get(ResourceID.fromResource(primary)))
        .filter(written -> written.replaces(primary))
        .map(Written::object);
  }

  /**
   * Throws {@link StatusException.Conflict} if the server has a later version than the live one.
   */
  public void write(Class<T> type, T live, T wanted, Context<?> context) {
    boolean isChanged = !live.equals(wanted);
    if (isChanged) {
      requireOnlyStatusDiffers(live, wanted);
    }
    String manager = context.getControllerConfiguration().fieldManager();
    String name = live.metadata().name().orElseThrow();
    Resources<T> all = Resources.of(context.getClient(), type).withFieldManager(manager);
    Resources<T> server = live.metadata().namespace().map(all::inNamespace).orElse(all);
    try {
      T latest =
          Handover.ofSharedStatus(live, manager)
              .map(patch -> remember(live, server.patch(name, patch), context))
              .orElse(live);
      if (isChanged && !differsOnlyByDefaults(live, wanted)) {
        remember(latest, server.patchStatus(name, replacing(wanted).guardedBy(latest)), context);
      }
    } catch (StatusException.NotFound notFound) {
      // A server gives the same answer for an object that is gone and for a missing subresource.
      if (server
          .get(name)
          .filter(found -> found.metadata().uid().equals(live.metadata().uid()))
          .isPresent()) {
        throw new IllegalStateException(
            live.kind() + " has no status subresource. Declare its status @ReadOnly.", notFound);
      }
    }
  }

  /** The operation "add" works with or without an earlier status, so only the guard can fail. */
  private static PatchBody replacing(K8sObject wanted) {
    Object status = Objects.requireNonNullElse(wanted.asMap().get(STATUS), Map.of());
    return PatchBody.of(
        "application/json-patch+json",
        K8sJson.writeString(List.of(Map.of("op", "add", "path", "/status", "value", status))));
  }

  /** A status that was built afresh lacks the defaults that the server will put back. */
  private static boolean differsOnlyByDefaults(K8sObject live, K8sObject wanted) {
    if (wanted.asMap().get(STATUS) == null) {
      return Map.of().equals(live.asMap().get(STATUS));
    }
    return live.asMap().get(STATUS) != null && Defaults.apply(wanted).equals(live);
  }

  private T remember(T replaced, T written, Context<?> context) {
    ResourceID id = KindCache.idOf(written);
    Written<T> earlier = ahead.get(id);
    Set<String> versions = new HashSet<>();
    if (earlier != null && earlier.replaces(context.getPrimaryResource())) {
      versions.addAll(earlier.replacedVersions());
    }
    versions.add(replaced.metadata().resourceVersion().orElse(""));
    ahead.put(id, new Written<>(written, versions));
    // This drops the other primaries' writes that the cache has caught up with. A reconciliation
    // that took its copy just before will meet a conflict, and run again.
    ahead
        .entrySet()
        .removeIf(
            entry ->
                !entry.getKey().equals(id)
                    && context
                        .getPrimaryCache()
                        .get(entry.getKey())
                        .filter(entry.getValue()::replaces)
                        .isEmpty());
    return written;
  }

  /** Anything else that the reconciler changed would be lost without a word. */
  private static void requireOnlyStatusDiffers(K8sObject live, K8sObject wanted) {
    if (!withoutStatus(live).equals(withoutStatus(wanted))) {
      throw new IllegalStateException(
          "A reconciler may change only the status of the "
              + live.kind()
              + " that it returns. Write anything else with Resources.");
    }
  }

  private static K8sObject withoutStatus(K8sObject object) {
    return object.asMap().containsKey(STATUS)
        ? K8sObjects.with(object, FieldPath.parse(STATUS), null)
        : object;
  }
}
