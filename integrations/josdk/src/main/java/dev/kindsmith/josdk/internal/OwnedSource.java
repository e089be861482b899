package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import dev.kindsmith.Selector;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.javaoperatorsdk.operator.api.config.NamespaceChangeable;
import io.javaoperatorsdk.operator.health.Status;
import io.javaoperatorsdk.operator.processing.event.Event;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.AbstractEventSource;
import io.javaoperatorsdk.operator.processing.event.source.ResourceEventAware;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The event source of one owning dependent: its own objects, in a cache that others share. */
public final class OwnedSource<R extends K8sObject, P extends HasMetadata>
    extends AbstractEventSource<R, P> implements NamespaceChangeable, ResourceEventAware<P> {
  final ControllerState controller;
  final KindCache<R> cache;
  final Mark mark;
  final OwningPolicy policy;
  final SettledObjects settled = new SettledObjects();

  /** The objects that have a desired name but not the mark, and so are not in the cache. */
  final NamedWatches<R> unmarked;

  private OwnedSource(
      ControllerState controller,
      KindCache<R> cache,
      Class<R> listedAs,
      String name,
      OwningPolicy policy) {
    super(listedAs, name);
    this.controller = controller;
    this.cache = cache;
    this.policy = policy;
    this.mark = Mark.of(controller.manager(), name);
    this.unmarked = new NamedWatches<>(controller, cache.type(), this::reconcile);
    cache.addListener(this::changed);
  }

  /**
   * A source on the user's cache of that name, if there is one. Otherwise it is on the cache of the
   * controller's marked objects that the selector picks.
   */
  @SuppressWarnings("unchecked") // The SDK uses the class of a source only as a key.
  public static <R extends K8sObject, P extends HasMetadata> OwnedSource<R, P> of(
      ControllerState controller,
      Class<R> type,
      String name,
      OwningPolicy policy,
      Selector selector,
      @Nullable String cacheName) {
    Optional<KindCache<R>> offered =
        Optional.ofNullable(cacheName).flatMap(given -> controller.offered(given, type));
    if (offered.isPresent()) {
      // The user's source answers for the kind. A second one would make the SDK's lookups
      // ambiguous.
      return new OwnedSource<>(
          controller, offered.get(), (Class<R>) (Class<?>) Void.class, name, policy);
    }
    String marked = Mark.CONTROLLER + "=" + Mark.labelValue(controller.manager());
    String terms = selector.toString().isEmpty() ? marked : marked + "," + selector;
    return new OwnedSource<>(
        controller, controller.sharedCache(type, Selector.parse(terms)), type, name, policy);
  }

  /** The objects that have this dependent's mark and this primary. */
  List<R> ownedBy(HasMetadata primary) {
    return cache
        .markedFor(primary.getMetadata().getUid())
        .filter(object -> mark.isOn(object) && Tie.between(object, primary) == Tie.CONTROLLED)
        .toList();
  }

  /**
   * The primary's objects by namespace and name, with any of a user's that are used as they are.
   */
  public List<R> objectsOf(HasMetadata primary) {
    Map<ResourceID, R> objects = new LinkedHashMap<>();
    Stream.concat(
            ownedBy(primary).stream(),
            policy.isCreatedOnce()
                ? unmarked.followedBy(ResourceID.fromResource(primary)).stream()
                : Stream.empty())
        .sorted(
            Comparator.comparing((R object) -> object.metadata().namespace().orElse(""))
                .thenComparing(object -> object.metadata().name().orElse("")))
        .forEach(object -> objects.putIfAbsent(KindCache.idOf(object), object));
    // An old object that a finalizer holds back must not make its successor ambiguous.
    List<R> staying =
        objects.values().stream()
            .filter(object -> object.metadata().deletionTimestamp().isEmpty())
            .toList();
    return staying.isEmpty() ? List.copyOf(objects.values()) : staying;
  }

  @Override
  public Set<R> getSecondaryResources(P primary) {
    return new LinkedHashSet<>(objectsOf(primary));
  }

  private void changed(CacheChange<R> change) {
    settled.follow(change);
    if (isRunning() && change.passes(onAddFilter, onUpdateFilter, onDeleteFilter, genericFilter)) {
      Stream.of(change.before(), change.after())
          .filter(mark::isOn)
          .flatMap(object -> Mark.primaryOf(object.metadata()).stream())
          .map(Mark.PrimaryName::id)
          .distinct()
          .forEach(this::reconcile);
    }
  }

  private void reconcile(ResourceID primary) {
    getEventHandler().handleEvent(new Event(primary));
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
    unmarked.keepOnly(ResourceID.fromResource(primary), Set.of());
    cache.exclude(primary.getMetadata().getUid());
  }

  @Override
  public synchronized void start() {
    if (!isRunning()) {
      // Events are taken from here on, so that none falls between the list and the return.
      super.start();
      try {
        cache.start(this);
      } catch (RuntimeException e) {
        super.stop();
        throw e;
      }
      controller.finalizers().start(getEventHandler());
    }
  }

  @Override
  public synchronized void stop() {
    super.stop();
    cache.stop(this);
    unmarked.close();
    settled.clear();
  }

  @Override
  public void changeNamespaces(Set<String> namespaces) {
    cache.changeNamespaces(namespaces);
    unmarked.dropUncached();
    settled.clear();
  }

  @Override
  public Status getStatus() {
    return isRunning() && cache.isHealthy() ? Status.HEALTHY : Status.UNHEALTHY;
  }
}
