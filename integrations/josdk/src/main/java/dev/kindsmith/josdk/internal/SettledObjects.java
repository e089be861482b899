package dev.kindsmith.josdk.internal;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.K8sObjects;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The objects of one dependent that are known to be as it desires. Working that out takes a whole
 * server-side apply offline, which is not repeated while neither the object nor the wish changes.
 */
final class SettledObjects {
  private static final FieldPath STATUS = FieldPath.parse("status");

  /**
   * A digest stands for what is desired, so that this holds no second copy of each object.
   *
   * @param hasStatus whether the desired object has a status, as a kind with no subresource may
   */
  record Wish(String primaryUid, ByteBuffer digest, boolean hasStatus) {
    static Wish of(String primaryUid, ArgsOf<?> desired) {
      try {
        byte[] digest = MessageDigest.getInstance("SHA-256").digest(K8sJson.write(desired));
        return new Wish(primaryUid, ByteBuffer.wrap(digest), desired.asMap().containsKey("status"));
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException("Every JVM has SHA-256.", e);
      }
    }
  }

  private record Settled(Wish wish, Optional<String> resourceVersion) {}

  private final Map<ResourceID, Settled> byObject = new ConcurrentHashMap<>();

  boolean has(K8sObject live, Wish wish) {
    return new Settled(wish, live.metadata().resourceVersion())
        .equals(byObject.get(KindCache.idOf(live)));
  }

  void add(K8sObject live, Wish wish) {
    byObject.put(KindCache.idOf(live), new Settled(wish, live.metadata().resourceVersion()));
  }

  /** Forgets a deleted object, and keeps one settled through its controller's status reports. */
  void follow(CacheChange<? extends K8sObject> change) {
    byObject.computeIfPresent(
        KindCache.idOf(change.after()),
        (id, settled) -> {
          if (change.isDeletion()) {
            return null;
          }
          Optional<String> version = change.after().metadata().resourceVersion();
          boolean staysSettled =
              !settled.wish.hasStatus
                  && !settled.resourceVersion.equals(version)
                  && settled.resourceVersion.equals(change.before().metadata().resourceVersion())
                  && withoutStatus(change.before()).equals(withoutStatus(change.after()));
          return staysSettled ? new Settled(settled.wish, version) : settled;
        });
  }

  void clear() {
    byObject.clear();
  }

  private static K8sObject withoutStatus(K8sObject object) {
    return K8sObjects.editMetadata(
        object.asMap().containsKey("status") ? K8sObjects.with(object, STATUS, null) : object,
        metadata ->
            metadata
                .resourceVersion(null)
                .managedFields(
                    object.metadata().managedFields().stream()
                        .filter(entry -> !entry.subresource().orElse("").equals("status"))
                        .toList()));
  }
}
