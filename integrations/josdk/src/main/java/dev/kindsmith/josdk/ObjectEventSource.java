package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Selector;
import dev.kindsmith.josdk.internal.CacheChange;
import dev.kindsmith.josdk.internal.ControllerState;
import dev.kindsmith.josdk.internal.KindCache;
import dev.kindsmith.josdk.internal.PrimaryIndex;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.config.NamespaceChangeable;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.health.Status;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import io.javaoperatorsdk.operator.processing.event.source.ResourceEventAware;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Caches a generated kind in the controller's namespaces, and has primaries reconciled when an
 * object that concerns them changes. Return it from {@code prepareEventSources}. For one object
 * that a primary names, {@link Referenced} is simpler and caches less.
 *
 * @param <R> the output class of the kind that is watched
 * @param <P> the primary's class
 */
public final class ObjectEventSource<R extends K8sObject, P extends HasMetadata>
    extends AbstractEventSource<R, P> implements NamespaceChangeable, ResourceEventAware<P> {
  private final KindCache<R> cache;
  private final PrimaryIndex<R> index;

  private ObjectEventSource(
      @Nullable String name,
      EventSourceContext<P> context,
      Class<R> type,
      Selector selector,
      Function<? super R, Set<ResourceID>> primaries) {
    super(type, name);
    ControllerState controller = ControllerState.of(context);
    this.cache = new KindCache<>(controller, type, selector);
    this.index = new PrimaryIndex<>(cache, primaries);
    controller.offer(name(), cache);
    cache.addListener(this::changed);
  }

  /**
   * A source for the objects of a kind that the selector picks.
   *
   * @param primaries gives the primaries that an object concerns. It is asked again when the object
   *     changes, and about every object when a primary's spec, labels or annotations have changed
   */
  public static <R extends K8sObject, P extends HasMetadata> ObjectEventSource<R, P> of(
      EventSourceContext<P> context,
      Class<R> type,
      Selector selector,
      Function<? super R, Set<ResourceID>> primaries) {
    return new ObjectEventSource<>(null, context, type, selector, primaries);
  }

  /** A source with a name, for {@code getSecondaryResource} and {@code useEventSourceWithName}. */
  public static <R extends K8sObject, P extends HasMetadata> ObjectEventSource<R, P> of(
      String name,
      EventSourceContext<P> context,
      Class<R> type,
      Selector selector,
      Function<? super R, Set<ResourceID>> primaries) {
    return new ObjectEventSource<>(name, context, type, selector, primaries);
  }

  /** A cached object. A cluster-scoped kind ignores the namespace. */
  public Optional<R> get(String namespace, String name) {
    return cache.get(new ResourceID(name, namespace));
  }

  /** The cached objects that concern a primary. */
  @Override
  public Set<R> getSecondaryResources(P primary) {
    return index.objectsOf(ResourceID.fromResource(primary));
  }

  @Override
  public void onResourceCreated(P primary) {
    index.invalidate();
  }

  @Override
  public void onResourceUpdated(P primary, P before) {
    var now = primary.getMetadata();
    var then = before.getMetadata();
    if (now.getGeneration() == null
        || !now.getGeneration().equals(then.getGeneration())
        || !Objects.equals(now.getUid(), then.getUid())
        || !Objects.equals(now.getLabels(), then.getLabels())
        || !Objects.equals(now.getAnnotations(), then.getAnnotations())) {
      index.invalidate();
    }
  }

  @Override
  public synchronized void start() {
    if (!isRunning()) {
      cache.start(this);
      index.invalidate();
      super.start();
    }
  }

  @Override
  public synchronized void stop() {
    cache.stop(this);
    super.stop();
  }

  @Override
  public void changeNamespaces(Set<String> changed) {
    cache.changeNamespaces(changed);
    index.invalidate();
  }

  /** Healthy once every namespace has been listed. A watch that is reconnecting does not count. */
  @Override
  public Status getStatus() {
    return isRunning() && cache.isHealthy() ? Status.HEALTHY : Status.UNHEALTHY;
  }

  private void changed(CacheChange<R> change) {
    Set<ResourceID> concerned = index.update(change);
    if (change.passes(onAddFilter, onUpdateFilter, onDeleteFilter, genericFilter)) {
      concerned.forEach(primary -> getEventHandler().handleEvent(new Event(primary)));
    }
  }
}
