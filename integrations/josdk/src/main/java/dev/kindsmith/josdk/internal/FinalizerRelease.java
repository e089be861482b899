package dev.kindsmith.josdk.internal;

import dev.kindsmith.common.apply.FieldSet;
import dev.kindsmith.common.apply.FieldStep;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.api.model.ManagedFieldsEntry;
import io.javaoperatorsdk.operator.processing.event.EventHandler;
import io.javaoperatorsdk.operator.processing.event.EventProcessor;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Takes two finalizers off primaries: that of {@link RemoteObjects}, and the SDK's own, which
 * Kindsmith 1 caused on every primary with an owned object. This runs beside the reconciliations,
 * because the SDK calls nothing for a deleted primary unless all primaries get its finalizer.
 */
final class FinalizerRelease {
  private static final System.Logger LOG = System.getLogger("dev.kindsmith.josdk");
  private static final long FIRST_PAUSE_MILLIS = 250;
  private static final long LONGEST_PAUSE_MILLIS = 30_000;

  private final ControllerState controller;
  private final ScheduledThreadPoolExecutor worker;
  private final Set<ResourceID> queued = ConcurrentHashMap.newKeySet();

  /** The garbage collector soon removes its finalizer {@code orphan}, so the uids are kept. */
  private final Set<String> orphaning = ConcurrentHashMap.newKeySet();

  /** If the SDK's finalizer comes back to one of these uids, another controller is using it. */
  private final Set<String> releasedOnce = ConcurrentHashMap.newKeySet();

  private final boolean usesSdkFinalizer;
  private volatile @Nullable EventHandler processor;

  FinalizerRelease(ControllerState controller) {
    this.controller = controller;
    this.usesSdkFinalizer = controller.workflow().usesSdkFinalizer();
    this.worker =
        new ScheduledThreadPoolExecutor(
            2,
            task -> {
              Thread thread = new Thread(task, "kindsmith-finalizers");
              thread.setDaemon(true);
              return thread;
            });
    worker.setKeepAliveTime(1, TimeUnit.SECONDS);
    worker.allowCoreThreadTimeOut(true);
  }

  /** Looks at the primaries that were listed before now. */
  void start(EventHandler handler) {
    processor = handler;
    controller.cachedPrimaries().forEach(this::consider);
  }

  void consider(HasMetadata primary) {
    if (isOrphaning(primary)) {
      orphaning.add(uid(primary));
    }
    if (processor != null && (hasLeftoverFinalizer(primary) || isHeld(primary))) {
      schedule(ResourceID.fromResource(primary), 0);
    }
  }

  /** Whether a primary is being deleted with the policy that leaves its objects. */
  boolean isOrphaning(HasMetadata primary) {
    return (primary.isMarkedForDeletion() && primary.hasFinalizer("orphan"))
        || orphaning.contains(uid(primary));
  }

  void forget(HasMetadata primary) {
    orphaning.remove(uid(primary));
    releasedOnce.remove(uid(primary));
  }

  private void schedule(ResourceID primary, long pauseMillis) {
    if (queued.add(primary)) {
      var unused =
          worker.schedule(() -> run(primary, pauseMillis), pauseMillis, TimeUnit.MILLISECONDS);
    }
  }

  private void run(ResourceID id, long lastPauseMillis) {
    queued.remove(id);
    HasMetadata cached = controller.isRunning() ? controller.cachedPrimary(id).orElse(null) : null;
    if (cached == null) {
      return;
    }
    // The processor does not run while the controller starts, or while another replica leads. The
    // end of a clean-up is polled for in the cache, because SDK 5.5 sends no event for it.
    if ((processor instanceof EventProcessor<?> events && !events.isRunning())
        || (isHeld(cached) && !isReadyForRelease(cached))) {
      schedule(id, FIRST_PAUSE_MILLIS);
      return;
    }
    try {
      controller.fetchPrimary(id).ifPresent(this::release);
    } catch (PrimaryDeletedException gone) {
      // Somebody else has removed the finalizers, so there is nothing left to release.
    } catch (RuntimeException e) {
      LOG.log(
          System.Logger.Level.WARNING,
          "Will try again to release a finalizer of " + id + ": " + e.getMessage());
      schedule(id, Math.min(LONGEST_PAUSE_MILLIS, 2 * lastPauseMillis + FIRST_PAUSE_MILLIS));
    }
  }

  private void release(HasMetadata primary) {
    if (hasLeftoverFinalizer(primary)) {
      List<String> others =
          primary.getFinalizers().stream().filter(name -> !name.equals(sdkFinalizer())).toList();
      controller.patchMetadata(primary, Map.of("finalizers", others));
      if (!primary.isMarkedForDeletion()) {
        releasedOnce.add(uid(primary));
      }
    }
    if (isReadyForRelease(primary)) {
      controller.remoteObjects().release(primary, isOrphaning(primary));
    }
  }

  private boolean isHeld(HasMetadata primary) {
    return primary.isMarkedForDeletion()
        && primary.hasFinalizer(controller.remoteObjects().finalizer());
  }

  /** The objects stay until the reconciler's own clean-up is over, as those of the collector do. */
  private boolean isReadyForRelease(HasMetadata primary) {
    return isHeld(primary)
        && (isOrphaning(primary) || !(usesSdkFinalizer && primary.hasFinalizer(sdkFinalizer())));
  }

  private boolean hasLeftoverFinalizer(HasMetadata primary) {
    return !usesSdkFinalizer
        && primary.hasFinalizer(sdkFinalizer())
        && !releasedOnce.contains(uid(primary))
        && primary.getMetadata().getManagedFields().stream().noneMatch(this::isAnotherControllers);
  }

  /**
   * The SDK's default finalizer has the same name for every controller of a kind. The SDK adds it
   * by an apply of nothing else, which leaves an entry that tells whose it is.
   */
  private boolean isAnotherControllers(ManagedFieldsEntry entry) {
    if (!"Apply".equals(entry.getOperation())
        || controller.manager().equals(entry.getManager())
        || entry.getFieldsV1() == null) {
      return false;
    }
    FieldSet fields = FieldSet.fromFieldsV1(entry.getFieldsV1().getAdditionalProperties());
    return fields.outside(FieldSet.of("metadata.finalizers")).isEmpty()
        && fields
            .child(FieldStep.field("metadata"))
            .child(FieldStep.field("finalizers"))
            .children()
            .keySet()
            .stream()
            .anyMatch(item -> sdkFinalizer().equals(item.content()));
  }

  private String sdkFinalizer() {
    return controller.configuration().getFinalizerName();
  }

  private static String uid(HasMetadata primary) {
    return primary.getMetadata().getUid();
  }
}
