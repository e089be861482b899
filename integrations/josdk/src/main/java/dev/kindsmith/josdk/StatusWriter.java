package dev.kindsmith.josdk;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchOf;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Applies the statuses of a controller's primaries, and keeps each until the SDK's cache has it.
 */
final class StatusWriter<T extends K8sObject> {
  /** Each write is guarded, so no version lies between those that it replaced and its own. */
  private record Written<T>(T object, Set<String> replacedVersions) {
    boolean replaces(Primary<?> cached) {
      return replacedVersions.contains(cached.getMetadata().getResourceVersion());
    }
  }

  private final Map<ResourceID, Written<T>> ahead = new ConcurrentHashMap<>();

  /** The SDK's object, or what was written over it. */
  T latest(Primary<T> primary) {
    Written<T> written = ahead.get(ResourceID.fromResource(primary));
    return written != null && written.replaces(primary) ? written.object() : primary.object();
  }

  /**
   * Throws {@link StatusException.Conflict} if the server has a later version than the live one.
   */
  void write(Primary<T> primary, T live, T wanted, Context<? extends Primary<T>> context) {
    if (live.equals(wanted)) {
      return;
    }
    requireOnlyStatusDiffers(live, wanted);
    String manager = context.getControllerConfiguration().fieldManager();
    PatchOf<T> intent = statusOf(primary.patchOf(wanted), live.metadata());
    if (!ManagedFields.wouldChangeStatus(live, manager, intent)) {
      return;
    }
    Resources<T> all = Resources.of(context.getClient(), primary.type());
    try {
      remember(primary, live, all.force().applyStatus(intent, manager), context);
    } catch (StatusException.NotFound notFound) {
      // A server gives the same answer for an object that is gone and for a missing subresource.
      Resources<T> near = live.metadata().namespace().map(all::inNamespace).orElse(all);
      if (near.get(primary.getMetadata().getName())
          .filter(found -> found.metadata().uid().equals(live.metadata().uid()))
          .isPresent()) {
        throw new IllegalStateException(
            live.kind() + " has no status subresource. Declare its status @ReadOnly.", notFound);
      }
    }
  }

  private void remember(
      Primary<T> primary, T live, T written, Context<? extends Primary<T>> context) {
    ResourceID id = ResourceID.fromResource(primary);
    Written<T> earlier = ahead.get(id);
    Set<String> replaced = new HashSet<>();
    if (earlier != null && earlier.replaces(primary)) {
      replaced.addAll(earlier.replacedVersions());
    }
    replaced.add(live.metadata().resourceVersion().orElse(""));
    ahead.put(id, new Written<>(written, replaced));
    // A reconciliation that has already taken its copy of another primary may now meet a conflict.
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
  }

  /** Anything else that the reconciler changed would be lost without a word. */
  private static void requireOnlyStatusDiffers(K8sObject live, K8sObject wanted) {
    Map<String, @Nullable Object> before = new HashMap<>(live.asMap());
    Map<String, @Nullable Object> after = new HashMap<>(wanted.asMap());
    before.remove("status");
    after.remove("status");
    if (!K8sJson.read(K8sJson.write(before), live.getClass())
        .equals(K8sJson.read(K8sJson.write(after), live.getClass()))) {
      throw new IllegalStateException(
          "A reconciler may change only the status of the "
              + live.kind()
              + " that it returns. Write anything else with Resources.");
    }
  }

  @SuppressWarnings("unchecked") // It is read as the whole patch's own class.
  private PatchOf<T> statusOf(PatchOf<T> whole, ObjectMeta live) {
    Map<String, @Nullable Object> fields = new HashMap<>(whole.asMap());
    fields.keySet().retainAll(Set.of("apiVersion", "kind", "status"));
    fields.put(
        "metadata",
        ObjectMeta.builder()
            .name(live.name().orElse(null))
            .namespace(live.namespace().orElse(null))
            .resourceVersion(live.resourceVersion().orElse(null))
            .build());
    return (PatchOf<T>) K8sJson.read(K8sJson.write(fields), whole.getClass());
  }
}
