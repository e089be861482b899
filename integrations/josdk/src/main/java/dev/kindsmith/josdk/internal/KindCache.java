package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.Informer;
import dev.kindsmith.fabric8.Resources;
import io.javaoperatorsdk.operator.api.reconciler.Constants;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The objects of a kind that a selector picks, in a controller's namespaces. Several event sources
 * may share one; it runs while any of them does.
 */
public final class KindCache<R extends K8sObject> {
  private static final String BY_PRIMARY_UID = "primary";
  private static final String ALL = Constants.WATCH_ALL_NAMESPACES;

  private final ControllerState controller;
  private final Class<R> type;
  private final Selector selector;
  private final Resources<R> objects;
  private final List<Consumer<CacheChange<R>>> listeners = new CopyOnWriteArrayList<>();
  private final EchoFilter<R> echoes =
      new EchoFilter<>(change -> listeners.forEach(listener -> listener.accept(change)));
  private final Map<String, Informer<R>> informers = new ConcurrentHashMap<>();
  private final Set<Object> users = new HashSet<>();

  /** For each namespace outside the controller's, the uids of the primaries with objects there. */
  private final Map<String, Set<String>> guests = new ConcurrentHashMap<>();

  private volatile Set<String> namespaces = Set.of();

  public KindCache(ControllerState controller, Class<R> type, Selector selector) {
    this.controller = controller;
    this.type = type;
    this.selector = selector;
    this.objects = Resources.of(controller.client(), type);
  }

  public static ResourceID idOf(K8sObject object) {
    return new ResourceID(
        object.metadata().name().orElse(""), object.metadata().namespace().orElse(null));
  }

  Class<R> type() {
    return type;
  }

  Selector selector() {
    return selector;
  }

  public void addListener(Consumer<CacheChange<R>> listener) {
    listeners.add(listener);
  }

  /** Starts the cache for a source, unless another has. The SDK may start a source many times. */
  public synchronized void start(Object user) {
    if (users.isEmpty()) {
      close();
      informers.clear();
      guests.clear();
      try {
        follow(controller.namespaces(), controller.settings().stopOnInformerErrorDuringStartup());
      } catch (RuntimeException e) {
        close();
        throw e;
      }
    }
    users.add(user);
  }

  /** The cache stays readable, or a reconciliation that is still running would find it empty. */
  public synchronized void stop(Object user) {
    if (users.remove(user) && users.isEmpty()) {
      close();
    }
  }

  /**
   * Never throws for a namespace that is forbidden, but keeps trying it. The SDK has stopped its
   * event processor for this call, and would not start it again.
   */
  public synchronized void changeNamespaces(Set<String> changed) {
    if (!users.isEmpty()) {
      follow(changed, /* mustSucceed= */ false);
    }
  }

  /** Whether each of the controller's namespaces has been listed, and is being followed. */
  public boolean isHealthy() {
    return namespaces.stream()
        .map(informers::get)
        .allMatch(each -> each != null && each.hasSynced());
  }

  public Optional<R> get(ResourceID id) {
    return informer(id).flatMap(each -> each.get(id.getNamespace().orElse(""), id.getName()));
  }

  public Stream<R> all() {
    return informers.values().stream().flatMap(informer -> informer.list().stream());
  }

  /** The objects whose mark names this primary. */
  Stream<R> markedFor(String primaryUid) {
    return informers.values().stream()
        .flatMap(informer -> informer.byIndex(BY_PRIMARY_UID, primaryUid).stream());
  }

  /** The server's objects in the namespace of this one. The cache shows what is written to them. */
  Resources<R> near(ResourceID id) {
    Resources<R> near = id.getNamespace().map(objects::inNamespace).orElse(objects);
    return informer(id).map(near::writingThrough).orElse(near);
  }

  /** Makes a write whose event causes no reconciliation. */
  R write(ResourceID id, Function<Resources<R>, R> request) {
    return echoes.write(id, () -> request.apply(near(id).withFieldManager(controller.manager())));
  }

  /** Follows the namespace of a primary's object too, if it is not one of the controller's. */
  void include(ResourceID object, String primaryUid) {
    String namespace = object.getNamespace().orElse(ALL);
    if (namespaces.contains(ALL) || namespaces.contains(namespace)) {
      return;
    }
    synchronized (this) {
      if (!users.isEmpty()) {
        open(namespace, /* mustSucceed= */ true);
        guests.computeIfAbsent(namespace, absent -> new HashSet<>()).add(primaryUid);
      }
    }
  }

  /** Stops following the namespaces that were included only for this primary. */
  void exclude(String primaryUid) {
    if (!guests.isEmpty()) {
      synchronized (this) {
        guests.values().removeIf(uids -> uids.remove(primaryUid) && uids.isEmpty());
        closeUnwanted();
      }
    }
  }

  private Optional<Informer<R>> informer(ResourceID id) {
    return Optional.ofNullable(
        informers.getOrDefault(id.getNamespace().orElse(ALL), informers.get(ALL)));
  }

  private void follow(Set<String> wanted, boolean mustSucceed) {
    boolean isEverywhere = !ResourceType.of(type).isNamespaced() || wanted.contains(ALL);
    Set<String> next = isEverywhere ? Set.of(ALL) : Set.copyOf(wanted);
    next.forEach(namespace -> open(namespace, mustSucceed));
    namespaces = next;
    if (isEverywhere) {
      guests.clear();
    }
    closeUnwanted();
  }

  private void open(String namespace, boolean mustSucceed) {
    if (informers.containsKey(namespace)) {
      return;
    }
    Informer<R> informer =
        (namespace.equals(ALL) ? objects.inAnyNamespace() : objects.inNamespace(namespace))
            .withLabels(selector)
            .informer()
            .addIndex(BY_PRIMARY_UID, object -> Mark.primaryUidOf(object).stream().toList());
    Duration timeout = controller.settings().cacheSyncTimeout();
    informers.put(
        namespace, mustSucceed ? informer.start(timeout) : informer.startRetrying(timeout));
    // The handler comes last, so that a reconciliation which an event causes finds the object.
    informer.addHandler(new ChangeRelay<>(echoes::accept));
  }

  private void closeUnwanted() {
    for (String namespace : Set.copyOf(informers.keySet())) {
      if (!namespaces.contains(namespace) && !guests.containsKey(namespace)) {
        Optional.ofNullable(informers.remove(namespace)).ifPresent(Informer::close);
      }
    }
  }

  private void close() {
    informers.values().forEach(Informer::close);
  }
}
