package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.SharingReader;
import io.fabric8.kubernetes.api.model.DefaultKubernetesResourceList;
import io.fabric8.kubernetes.api.model.ListOptions;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.fabric8.kubernetes.client.dsl.internal.AbstractWatchManager;
import io.fabric8.kubernetes.client.dsl.internal.HasMetadataOperationsImpl;
import io.fabric8.kubernetes.client.dsl.internal.OperationContext;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The lists and watches under fabric8's informers, read by our decoder. This is the one class that
 * uses fabric8's internals: its public API cannot change how a watch is decoded but for a whole
 * client.
 */
final class Feed<T extends K8sObject>
    extends HasMetadataOperationsImpl<Entry<T>, DefaultKubernetesResourceList<Entry<T>>> {
  private final Scope<T> scope;
  private final Decoder<T> decoder;
  private final EventReader events;
  private final Consumer<Entry<T>> onUnreadable;

  /** The consumer hears of an unreadable entry in order, just before a store or watcher does. */
  static <T extends K8sObject> Feed<T> of(Scope<T> scope, Consumer<Entry<T>> onUnreadable) {
    String namespace = scope.effectiveNamespace();
    Decoder<T> decoder = new Decoder<>(scope.type(), SharingReader.create());
    return new Feed<>(
        defaultContext(scope.client()).withNamespace(namespace.isEmpty() ? null : namespace),
        scope,
        decoder,
        new EventReader(decoder),
        onUnreadable);
  }

  private Feed(
      OperationContext context,
      Scope<T> scope,
      Decoder<T> decoder,
      EventReader events,
      Consumer<Entry<T>> onUnreadable) {
    super(
        context,
        new ResourceDefinitionContext.Builder()
            .withGroup(scope.type().group())
            .withVersion(scope.type().version())
            .withKind(scope.type().kind())
            .withPlural(scope.type().plural())
            .withNamespaced(scope.type().isNamespaced())
            .build(),
        generic(Entry.class),
        generic(DefaultKubernetesResourceList.class));
    this.scope = scope;
    this.decoder = decoder;
    this.events = events;
    this.onUnreadable = onUnreadable;
  }

  @SuppressWarnings("unchecked") // A class literal cannot have type arguments.
  private static <C> Class<C> generic(Class<?> type) {
    return (Class<C>) type;
  }

  @Override
  public Feed<T> newInstance(OperationContext changed) {
    return new Feed<>(changed, scope, decoder, events, onUnreadable);
  }

  @Override
  public KubernetesSerialization getKubernetesSerialization() {
    return events;
  }

  @Override
  public CompletableFuture<DefaultKubernetesResourceList<Entry<T>>> submitList(
      ListOptions options) {
    String path =
        scope.list(
            Map.of(
                "limit", Objects.toString(options.getLimit(), ""),
                "continue", Objects.toString(options.getContinue(), ""),
                "resourceVersion", Objects.toString(options.getResourceVersion(), "")));
    return new Requests(scope.client(), scope.type().type())
        .get(path)
        .thenApply(json -> list(decoder.page(json)));
  }

  private DefaultKubernetesResourceList<Entry<T>> list(Decoder.Page<T> page) {
    page.entries().forEach(this::check);
    var metadata = new io.fabric8.kubernetes.api.model.ListMeta();
    page.metadata().resourceVersion().ifPresent(metadata::setResourceVersion);
    page.metadata().continue_().ifPresent(metadata::setContinue);
    DefaultKubernetesResourceList<Entry<T>> list = new DefaultKubernetesResourceList<>();
    list.setMetadata(metadata);
    list.setItems(page.entries());
    return list;
  }

  @Override
  public CompletableFuture<AbstractWatchManager<Entry<T>>> submitWatch(
      ListOptions options, Watcher<Entry<T>> watcher) {
    if (!scope.labelSelector().isEmpty()) {
      options.setLabelSelector(scope.labelSelector());
    }
    if (!scope.fieldSelector().isEmpty()) {
      options.setFieldSelector(scope.fieldSelector());
    }
    return super.submitWatch(
        options,
        new Relay<>(
            watcher,
            (action, entry) -> {
              check(entry);
              watcher.eventReceived(action, entry);
            }));
  }

  /** Watches from a version, or from the present objects if it is null. */
  Watch watchObjects(@Nullable String fromVersion, Watcher<T> watcher) {
    ListOptions options = new ListOptions();
    options.setResourceVersion(fromVersion);
    return watch(
        options,
        new Relay<Entry<T>>(
            watcher,
            (action, entry) -> {
              T object = entry.object();
              if (object != null) {
                watcher.eventReceived(action, object);
              }
            }));
  }

  private void check(Entry<T> entry) {
    if (entry.failure() != null) {
      onUnreadable.accept(entry);
    }
  }

  /** A watcher that handles events its own way, and leaves the rest to another. */
  private record Relay<E>(Watcher<?> next, BiConsumer<Watcher.Action, E> onEvent)
      implements Watcher<E> {
    @Override
    public void eventReceived(Watcher.Action action, E resource) {
      onEvent.accept(action, resource);
    }

    @Override
    public boolean reconnecting() {
      return next.reconnecting();
    }

    @Override
    public void onClose() {
      next.onClose();
    }

    @Override
    public void onClose(WatcherException cause) {
      next.onClose(cause);
    }
  }
}
