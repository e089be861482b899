package dev.kindsmith.josdk.internal;

import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import io.javaoperatorsdk.operator.processing.event.source.ResourceEventAware;
import java.util.Set;

/**
 * Tells {@link FinalizerRelease} of the primaries. Each {@link OwnedSource} does that too, but the
 * SDK registers the source of a dependent with an activation condition only while it is active.
 */
public final class FinalizerSource<P extends HasMetadata> extends AbstractEventSource<Void, P>
    implements ResourceEventAware<P> {
  private final ControllerState controller;

  public FinalizerSource(ControllerState controller) {
    super(Void.class, "kindsmith-finalizers");
    this.controller = controller;
  }

  @Override
  public synchronized void start() {
    if (!isRunning()) {
      super.start();
      controller.finalizers().start(getEventHandler());
    }
  }

  @Override
  public void onResourceCreated(P primary) {
    controller.finalizers().consider(primary);
  }

  @Override
  public void onResourceUpdated(P primary, P before) {
    controller.finalizers().consider(primary);
  }

  @Override
  public void onResourceDeleted(P primary) {
    controller.finalizers().forget(primary);
  }

  @Override
  public Set<Void> getSecondaryResources(P primary) {
    return Set.of();
  }
}
