package dev.kindsmith.example.operator;

import dev.kindsmith.K8sObject;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.meta.v1.OwnerReference;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import java.util.Set;

/** Has a Website reconciled whenever an object that it controls changes. */
final class OwnedObjects<T extends K8sObject> extends AbstractEventSource<T, WebsiteResource>
    implements ResourceEventHandler<T> {
  private static final String BY_OWNER = "owner";

  private final Informer<T> informer;

  OwnedObjects(Class<T> type, Informer<T> informer) {
    super(type);
    this.informer =
        informer.addIndex(
            BY_OWNER,
            object ->
                object.metadata().ownerReferences().stream().map(OwnerReference::uid).toList());
  }

  @Override
  public void start() {
    super.start();
    informer.addHandler(this).start();
  }

  @Override
  public void stop() {
    informer.close();
    super.stop();
  }

  @Override
  public Set<T> getSecondaryResources(WebsiteResource website) {
    return Set.copyOf(informer.byIndex(BY_OWNER, website.getMetadata().getUid()));
  }

  @Override
  public void onAdd(T object) {
    reconcileOwner(object);
  }

  @Override
  public void onUpdate(T before, T after) {
    reconcileOwner(after);
  }

  @Override
  public void onDelete(T object, boolean isFinalStateUnknown) {
    reconcileOwner(object);
  }

  private void reconcileOwner(T object) {
    String namespace = object.metadata().namespace().orElseThrow();
    for (OwnerReference owner : object.metadata().ownerReferences()) {
      if (owner.kind().equals("Website") && owner.controller().orElse(false)) {
        getEventHandler().handleEvent(new Event(new ResourceID(owner.name(), namespace)));
      }
    }
  }
}
