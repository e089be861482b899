package dev.kindsmith.fabric8;

import dev.kindsmith.K8sObject;
import dev.kindsmith.meta.v1.Status;
import io.fabric8.kubernetes.api.model.DefaultKubernetesResourceList;
import io.fabric8.kubernetes.api.model.ListOptions;
import io.fabric8.kubernetes.client.Client;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import io.fabric8.kubernetes.client.WatcherException;
import io.fabric8.kubernetes.client.dsl.base.ResourceDefinitionContext;
import io.fabric8.kubernetes.client.dsl.internal.AbstractWatchManager;
import io.fabric8.kubernetes.client.dsl.internal.HasMetadataOperationsImpl;
import io.fabric8.kubernetes.client.dsl.internal.OperationContext;
import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.Interceptor;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import java.lang.reflect.Proxy;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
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
    // A watch of one object has nothing to share, and an operator may have hundreds of such
    // watches.
    Decoder<T> decoder =
        scope.fieldSelector().startsWith("metadata.name=") && !namespace.isEmpty()
            ? new Decoder<>(scope.type(), null)
            : Decoder.forCache(scope.type());
    OperationContext context =
        defaultContext(scope.client()).withNamespace(namespace.isEmpty() ? null : namespace);
    if (scope.type().isMetadataOnly()) {
      context = context.withClient(accepting(context.getClient(), scope.type().mediaType(false)));
    }
    return new Feed<>(context, scope, decoder, new EventReader(decoder), onUnreadable);
  }

  /**
   * A client whose requests carry this {@code Accept} header. fabric8 lets a caller set neither the
   * headers of a watch nor the HTTP client of an existing client, so this is a proxy that returns
   * another HTTP client.
   */
  private static Client accepting(Client client, String mediaType) {
    Interceptor accept =
        new Interceptor() {
          @Override
          public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
            builder.setHeader("Accept", mediaType);
          }
        };
    HttpClient http =
        client.getHttpClient().newBuilder().addOrReplaceInterceptor("accept", accept).build();
    return (Client)
        Proxy.newProxyInstance(
            Client.class.getClassLoader(),
            new Class<?>[] {Client.class},
            (self, method, arguments) ->
                method.getName().equals("getHttpClient") ? http : method.invoke(client, arguments));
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

  /**
   * Gives fabric8 all pages as one list. Page by page, its cache would keep the first part of a
   * list whose later pages had expired.
   */
  @Override
  public CompletableFuture<DefaultKubernetesResourceList<Entry<T>>> submitList(
      ListOptions options) {
    return CompletableFuture.supplyAsync(
        () -> list(new Pages<>(scope, decoder).all()), getOperationContext().getExecutor());
  }

  private DefaultKubernetesResourceList<Entry<T>> list(Decoder.Page<T> page) {
    page.entries().forEach(this::check);
    var metadata = new io.fabric8.kubernetes.api.model.ListMeta();
    page.metadata().resourceVersion().ifPresent(metadata::setResourceVersion);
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
                }))
        .exceptionallyCompose(failure -> explain(failure, options));
  }

  /**
   * The refusal of a WebSocket has a code and no body, so this repeats the watch over plain HTTP to
   * learn the server's reason.
   */
  private <R> CompletableFuture<R> explain(Throwable failure, ListOptions options) {
    Throwable cause = failure instanceof CompletionException ? failure.getCause() : failure;
    if (!(cause instanceof KubernetesClientException refusal) || refusal.getCode() < 400) {
      return CompletableFuture.failedFuture(failure);
    }
    String version = Objects.toString(options.getResourceVersion(), "");
    String path =
        scope.list(Map.of("watch", "true", "timeoutSeconds", "1", "resourceVersion", version));
    Status bare = Status.builder().code(refusal.getCode()).build();
    return scope
        .requests()
        .withoutRetries()
        .get(path)
        .thenApply(
            answered -> {
              throw StatusException.of("GET /" + path, bare);
            });
  }

  /** Watches from a version, or from the present objects if it is null. */
  Watch watchObjects(@Nullable String fromVersion, Watcher<T> watcher) {
    ListOptions options = new ListOptions();
    options.setResourceVersion(fromVersion);
    Watcher<Entry<T>> relay =
        new Relay<>(
            watcher,
            (action, entry) -> {
              T object = entry.object();
              if (object != null) {
                watcher.eventReceived(action, object);
              }
            });
    CompletableFuture<AbstractWatchManager<Entry<T>>> started = submitWatch(options, relay);
    try {
      return started.get();
    } catch (InterruptedException e) {
      CompletableFuture<Void> unused = started.thenAccept(Watch::close);
      throw Requests.interrupted(e);
    } catch (ExecutionException e) {
      throw Requests.failure(e);
    }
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
