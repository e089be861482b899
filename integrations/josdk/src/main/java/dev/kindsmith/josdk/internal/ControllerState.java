package dev.kindsmith.josdk.internal;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.EventRecorder;
import dev.kindsmith.josdk.internal.sdk.ReadLimits;
import dev.kindsmith.josdk.internal.sdk.WorkflowOutline;
import io.fabric8.kubernetes.api.model.HasMetadata;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.dsl.Resource;
import io.fabric8.kubernetes.client.dsl.base.PatchContext;
import io.fabric8.kubernetes.client.dsl.base.PatchType;
import io.javaoperatorsdk.operator.api.config.ConfigurationService;
import io.javaoperatorsdk.operator.api.config.ControllerConfiguration;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.dependent.DependentResource;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.controller.ControllerEventSource;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** What the dependents and event sources of one controller share. */
public final class ControllerState {
  /**
   * The SDK gives a controller no place for shared state, so it is found by the controller's one
   * context. The values are weak too, because each refers to its key; the sources keep them alive.
   */
  private static final Map<EventSourceContext<?>, WeakReference<ControllerState>> ALL =
      new WeakHashMap<>();

  private record CacheKey(Class<?> type, String selectorOrName) {}

  private final EventSourceContext<?> context;
  private final Map<CacheKey, KindCache<?>> cachesBySelector = new ConcurrentHashMap<>();
  private final Map<CacheKey, KindCache<?>> cachesByName = new ConcurrentHashMap<>();
  private final List<DependentResource<?, ?>> dependents = new CopyOnWriteArrayList<>();
  private final RemoteObjects remoteObjects;
  private final FinalizerRelease finalizers;
  private final EventRecorder events;

  private ControllerState(EventSourceContext<?> context) {
    this.context = context;
    this.events = EventRecorder.of(client(), configuration().getName());
    this.remoteObjects = new RemoteObjects(this);
    this.finalizers = new FinalizerRelease(this);
    ReadLimits.lift(client().getKubernetesSerialization());
  }

  public static ControllerState of(EventSourceContext<?> context) {
    synchronized (ALL) {
      ControllerState state =
          Optional.ofNullable(ALL.get(context)).map(WeakReference::get).orElse(null);
      if (state == null) {
        state = new ControllerState(context);
        ALL.put(context, new WeakReference<>(state));
      }
      return state;
    }
  }

  public static ControllerState of(Context<?> context) {
    return of(context.eventSourceRetriever().eventSourceContextForDynamicRegistration());
  }

  /** The dependents that the SDK has asked for an event source. */
  public List<DependentResource<?, ?>> dependents() {
    return dependents;
  }

  public WorkflowOutline workflow() {
    return new WorkflowOutline(configuration());
  }

  public EventRecorder events() {
    return events;
  }

  /** Offers a user's cache to the dependents that name it in {@code useEventSourceWithName}. */
  public void offer(String name, KindCache<?> cache) {
    cachesByName.put(new CacheKey(cache.type(), name), cache);
  }

  @SuppressWarnings("unchecked") // The key holds the cache's type.
  <R extends K8sObject> Optional<KindCache<R>> offered(String name, Class<R> type) {
    return Optional.ofNullable((KindCache<R>) cachesByName.get(new CacheKey(type, name)));
  }

  @SuppressWarnings("unchecked") // The key holds the cache's type.
  <R extends K8sObject> KindCache<R> sharedCache(Class<R> type, Selector selector) {
    return (KindCache<R>)
        cachesBySelector.computeIfAbsent(
            new CacheKey(type, selector.toString()), key -> new KindCache<>(this, type, selector));
  }

  KubernetesClient client() {
    return context.getClient();
  }

  ControllerConfiguration<?> configuration() {
    return context.getControllerConfiguration();
  }

  ConfigurationService settings() {
    return configuration().getConfigurationService();
  }

  String manager() {
    return configuration().fieldManager();
  }

  RemoteObjects remoteObjects() {
    return remoteObjects;
  }

  FinalizerRelease finalizers() {
    return finalizers;
  }

  /** False before the controller has listed its primaries, and after it was stopped. */
  boolean isRunning() {
    return !(context.getPrimaryCache() instanceof ControllerEventSource<?> source)
        || source.isRunning();
  }

  /** The namespaces that the controller watches now, which may not be the configured ones. */
  Set<String> namespaces() {
    return context.getPrimaryCache() instanceof ControllerEventSource<?> source
            && source.isRunning()
        ? Set.copyOf(source.informerHealthIndicators().keySet())
        : configuration().getEffectiveNamespaces();
  }

  Stream<? extends HasMetadata> cachedPrimaries() {
    return context.getPrimaryCache().list();
  }

  Optional<? extends HasMetadata> cachedPrimary(ResourceID id) {
    return context.getPrimaryCache().get(id);
  }

  boolean isCached(ResourceID primary) {
    return cachedPrimary(primary).isPresent();
  }

  /** A primary as the server has it now. */
  Optional<HasMetadata> fetchPrimary(ResourceID id) {
    var all = client().resources(context.getPrimaryResourceClass());
    Resource<? extends HasMetadata> one =
        id.getNamespace().isPresent()
            ? all.inNamespace(id.getNamespace().get()).withName(id.getName())
            : all.withName(id.getName());
    return Optional.ofNullable(one.get());
  }

  /** Merges fields into a primary's metadata, unless the server has a later version. */
  void patchMetadata(HasMetadata seen, Map<String, ?> fields) {
    Map<String, Object> metadata = new HashMap<>(fields);
    metadata.put("resourceVersion", seen.getMetadata().getResourceVersion());
    PatchContext merge =
        new PatchContext.Builder()
            .withPatchType(PatchType.JSON_MERGE)
            .withFieldManager(manager())
            .build();
    client().resource(seen).patch(merge, K8sJson.writeString(Map.of("metadata", metadata)));
  }

  /**
   * The primary as the server has it now.
   *
   * @throws PrimaryDeletedException if its deletion began after this copy was read
   */
  HasMetadata requireAlive(HasMetadata primary) {
    return fetchPrimary(ResourceID.fromResource(primary))
        .filter(live -> live.getMetadata().getUid().equals(primary.getMetadata().getUid()))
        .filter(live -> primary.isMarkedForDeletion() || !live.isMarkedForDeletion())
        .orElseThrow(() -> new PrimaryDeletedException(primary));
  }
}
