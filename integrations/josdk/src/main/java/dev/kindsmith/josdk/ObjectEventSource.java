package dev.kindsmith.josdk;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.fabric8.Resources;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.informers.ResourceEventHandler;
import io.javaoperatorsdk.operator.api.config.NamespaceChangeable;
import io.javaoperatorsdk.operator.api.reconciler.Constants;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.health.Status;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Caches a generated kind in the controller's namespaces, and has primaries reconciled when an
 * object that concerns them changes. Each {@link OwnedResource} has one; return others from {@code
 * prepareEventSources}.
 *
 * @param <R> the output class of the kind that is watched
 * @param <P> the primary's class
 */
public final class ObjectEventSource<R extends K8sObject, P extends HasMetadata>
    extends AbstractEventSource<R, P> implements NamespaceChangeable {
  private static final String BY_PRIMARY = "primary";
  private static final String ALL = Constants.WATCH_ALL_NAMESPACES;

  private final Resources<R> objects;
  private final Function<? super R, Set<ResourceID>> primaries;
  private final Map<String, Informer<R>> informers = new ConcurrentHashMap<>();
  private Set<String> namespaces;

  ObjectEventSource(
      @Nullable String name,
      EventSourceContext<P> context,
      Class<R> type,
      Selector selector,
      Function<? super R, Set<ResourceID>> primaries) {
    super(type, name);
    this.objects = Resources.of(context.getClient(), type).withLabels(selector);
    this.primaries = primaries;
    this.namespaces = context.getControllerConfiguration().getEffectiveNamespaces();
  }

  /**
   * A source for the objects of a kind that the selector picks.
   *
   * @param primaries gives the primaries that an object concerns. It is asked again as the object
   *     changes, and the context's {@code getSecondaryResources} goes by its last answer
   */
  public static <R extends K8sObject, P extends HasMetadata> ObjectEventSource<R, P> of(
      EventSourceContext<P> context,
      Class<R> type,
      Selector selector,
      Function<? super R, Set<ResourceID>> primaries) {
    return new ObjectEventSource<>(null, context, type, selector, primaries);
  }

  /** A cached object. A cluster-scoped kind ignores the namespace. */
  public Optional<R> get(String namespace, String name) {
    return informer(namespace).flatMap(informer -> informer.get(namespace, name));
  }

  /** The cached objects that concern a primary. */
  @Override
  public Set<R> getSecondaryResources(P primary) {
    String key = key(ResourceID.fromResource(primary));
    return informers.values().stream()
        .flatMap(informer -> informer.byIndex(BY_PRIMARY, key).stream())
        .collect(Collectors.toUnmodifiableSet());
  }

  /** The objects of a namespace on the server. The cache shows what is written through them. */
  Resources<R> in(String namespace) {
    Resources<R> near = namespace.isEmpty() ? objects : objects.inNamespace(namespace);
    return informer(namespace).map(near::writingThrough).orElse(near);
  }

  @Override
  public synchronized void start() {
    if (!isRunning()) {
      informers.values().forEach(Informer::close);
      informers.clear();
    }
    follow();
    super.start();
  }

  @Override
  public synchronized void stop() {
    // The caches stay readable, or a reconciliation that is still running would find them empty.
    informers.values().forEach(Informer::close);
    super.stop();
  }

  @Override
  public synchronized void changeNamespaces(Set<String> changed) {
    namespaces = Set.copyOf(changed);
    if (isRunning()) {
      follow();
    }
  }

  @Override
  public Status getStatus() {
    return isRunning() && informers.values().stream().allMatch(Informer::isWatching)
        ? Status.HEALTHY
        : Status.UNHEALTHY;
  }

  private Optional<Informer<R>> informer(String namespace) {
    return Optional.ofNullable(informers.getOrDefault(namespace, informers.get(ALL)));
  }

  /** Brings the informers in line with the namespaces. The SDK may start a source many times. */
  private void follow() {
    boolean isEverywhere =
        !ResourceType.of(resourceType()).isNamespaced() || namespaces.contains(ALL);
    Set<String> wanted = isEverywhere ? Set.of(ALL) : namespaces;
    for (String namespace : wanted) {
      if (!informers.containsKey(namespace)) {
        Informer<R> informer =
            (isEverywhere ? objects.inAnyNamespace() : objects.inNamespace(namespace))
                .informer()
                .addIndex(BY_PRIMARY, this::keys)
                .start();
        // Only now, so that a reconciliation which an event causes finds the object.
        informers.put(namespace, informer);
        informer.addHandler(new Trigger());
      }
    }
    for (String namespace : Set.copyOf(informers.keySet())) {
      if (!wanted.contains(namespace)) {
        Optional.ofNullable(informers.remove(namespace)).ifPresent(Informer::close);
      }
    }
  }

  private List<String> keys(R object) {
    return primaries.apply(object).stream().map(ObjectEventSource::key).toList();
  }

  private static String key(ResourceID primary) {
    return primary.getNamespace().orElse("") + "/" + primary.getName();
  }

  private final class Trigger implements ResourceEventHandler<R> {
    @Override
    public void onAdd(R object) {
      if (onAddFilter == null || onAddFilter.accept(object)) {
        reconcileFor(object, object);
      }
    }

    @Override
    public void onUpdate(R before, R after) {
      if (onUpdateFilter == null || onUpdateFilter.accept(after, before)) {
        reconcileFor(before, after);
      }
    }

    @Override
    public void onDelete(R object, boolean isFinalStateUnknown) {
      if (onDeleteFilter == null || onDeleteFilter.accept(object, isFinalStateUnknown)) {
        reconcileFor(object, object);
      }
    }

    /** A primary that the object no longer concerns must hear of that too. */
    private void reconcileFor(R before, R after) {
      if (genericFilter == null || genericFilter.accept(after)) {
        Set<ResourceID> concerned = new LinkedHashSet<>(primaries.apply(before));
        concerned.addAll(primaries.apply(after));
        concerned.forEach(primary -> getEventHandler().handleEvent(new Event(primary)));
      }
    }
  }
}
