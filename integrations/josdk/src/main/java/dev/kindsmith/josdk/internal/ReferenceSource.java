package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.config.NamespaceChangeable;
import io.javaoperatorsdk.operator.health.Status;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import io.javaoperatorsdk.operator.processing.event.source.ResourceEventAware;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** The event source of a {@code Referenced}: the object that each primary names at the moment. */
public final class ReferenceSource<R extends K8sObject, P extends HasMetadata>
    extends AbstractEventSource<R, P> implements NamespaceChangeable, ResourceEventAware<P> {
  private final NamedWatches<R> watches;
  private final Function<P, Optional<ResourceID>> target;

  public ReferenceSource(
      ControllerState controller,
      Class<R> type,
      String name,
      Function<P, Optional<ResourceID>> target) {
    super(type, name);
    this.target = target;
    this.watches =
        new NamedWatches<>(
            controller, type, primary -> getEventHandler().handleEvent(new Event(primary)));
  }

  @Override
  public Set<R> getSecondaryResources(P primary) {
    ResourceID id = ResourceID.fromResource(primary);
    Optional<ResourceID> named = target.apply(primary);
    watches.keepOnly(id, named.map(Set::of).orElse(Set.of()));
    return named.flatMap(object -> watches.follow(id, object)).map(Set::of).orElse(Set.of());
  }

  /** Stops following the object that a primary names. */
  public void forget(P primary) {
    watches.keepOnly(ResourceID.fromResource(primary), Set.of());
  }

  @Override
  public void onResourceDeleted(P primary) {
    forget(primary);
  }

  @Override
  public void changeNamespaces(Set<String> namespaces) {
    watches.dropUncached();
  }

  @Override
  public void stop() {
    super.stop();
    watches.close();
  }

  /** An object that one primary cannot read fails that primary, not the operator. */
  @Override
  public Status getStatus() {
    return isRunning() ? Status.HEALTHY : Status.UNHEALTHY;
  }
}
