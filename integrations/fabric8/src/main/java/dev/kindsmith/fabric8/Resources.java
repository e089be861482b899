package dev.kindsmith.fabric8;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchBody;
import dev.kindsmith.PatchOf;
import dev.kindsmith.Patches;
import dev.kindsmith.ResourceType;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.meta.v1.StatusDetails;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The objects of one generated kind, through a fabric8 client. Immutable and thread-safe: the
 * methods that narrow or configure it return a copy.
 *
 * <p>A refusal by the server is a {@link StatusException}. A response that does not fit the class
 * is an {@link UnreadableObjectException}.
 *
 * @param <T> the kind's output class
 */
public final class Resources<T extends K8sObject> {
  static final int PAGE_SIZE = 500;
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);
  private static final String WHOLE_OBJECT = "";
  private static final String STATUS = "/status";

  private final Scope<T> scope;
  private final boolean isDryRun;
  private final boolean isForced;
  private final Consumer<? super UnreadableObjectException> onUnreadable;
  private final Requests requests;
  private final Decoder<T> decoder;

  private Resources(
      Scope<T> scope,
      boolean isDryRun,
      boolean isForced,
      Consumer<? super UnreadableObjectException> onUnreadable) {
    this.scope = scope;
    this.isDryRun = isDryRun;
    this.isForced = isForced;
    this.onUnreadable = onUnreadable;
    this.requests = new Requests(scope.client(), scope.type().type());
    this.decoder = new Decoder<>(scope.type(), null);
  }

  /** A kind's objects in the client's namespace. The client stays the caller's to close. */
  public static <T extends K8sObject> Resources<T> of(KubernetesClient client, Class<T> type) {
    return new Resources<>(
        new Scope<>(Objects.requireNonNull(client, "client"), ResourceType.of(type), null, "", ""),
        false,
        false,
        failure -> Requests.LOG.log(System.Logger.Level.WARNING, failure.getMessage()));
  }

  /**
   * The objects in one namespace. Without this, an object that names a namespace is written there.
   * A cluster-scoped kind ignores it.
   */
  public Resources<T> inNamespace(String namespace) {
    Scope.segment("namespace", namespace);
    return with(scope.in(namespace));
  }

  /** The objects in all namespaces. */
  public Resources<T> inAnyNamespace() {
    return with(scope.in(Scope.ALL_NAMESPACES));
  }

  /** Narrows lists, watches and informers by a selector such as {@code app=web,tier in (a,b)}. */
  public Resources<T> withLabels(String selector) {
    return with(scope.selecting(selector, ""));
  }

  /** Narrows lists, watches and informers by a selector such as {@code status.phase=Running}. */
  public Resources<T> withFields(String selector) {
    return with(scope.selecting("", selector));
  }

  /** Has the server check each write and return its result, but store nothing. */
  public Resources<T> dryRun() {
    return new Resources<>(scope, true, isForced, onUnreadable);
  }

  /** Makes an apply take fields from other managers, rather than fail with a conflict. */
  public Resources<T> force() {
    return new Resources<>(scope, isDryRun, true, onUnreadable);
  }

  /** Says who hears of an object that a watch or an informer cannot read. By default, the log. */
  public Resources<T> onUnreadable(Consumer<? super UnreadableObjectException> listener) {
    return new Resources<>(scope, isDryRun, isForced, Objects.requireNonNull(listener, "listener"));
  }

  /**
   * The object, if there is one.
   *
   * @throws StatusException.NotFound if the server does not have the kind
   */
  public Optional<T> get(String name) {
    try {
      return Optional.of(decoder.object(Requests.join(requests.get(scope.object(name)))));
    } catch (StatusException.NotFound notFound) {
      if (notFound.status().details().flatMap(StatusDetails::name).isEmpty()) {
        throw notFound;
      }
      return Optional.empty();
    }
  }

  /** All the objects as they were at one moment, fetched 500 at a time. */
  public List<T> list() {
    try {
      return pages(PAGE_SIZE).flatMap(page -> page.items().stream()).toList();
    } catch (StatusException.Expired tooSlow) {
      return page("", "").items();
    }
  }

  /**
   * The objects in pages of at most this size, each fetched when the stream needs it. All pages
   * have one resourceVersion, from which a watch can go on. A stream that is held for minutes may
   * end in {@link StatusException.Expired}.
   */
  public Stream<K8sList<T>> pages(int size) {
    if (size < 1) {
      throw new IllegalArgumentException("A page must hold at least one object.");
    }
    String limit = Integer.toString(size);
    return Stream.iterate(
        page(limit, ""),
        Objects::nonNull,
        last ->
            last.metadata()
                .continue_()
                .filter(token -> !token.isEmpty())
                .map(token -> page(limit, token))
                .orElse(null));
  }

  /** Creates an object. Args made from a live object lose the metadata that its server wrote. */
  public T create(ArgsOf<T> args) {
    String path = scope.of(args.asMap()).collection();
    return write("POST", path, Map.of(), Requests.JSON, Patches.apply(args).json());
  }

  /**
   * Replaces an object.
   *
   * @throws StatusException.Conflict if it was written after its resourceVersion
   */
  public T replace(T object) {
    return replace(object, WHOLE_OBJECT);
  }

  /** As {@link #replace}, for the status alone. */
  public T replaceStatus(T object) {
    return replace(object, STATUS);
  }

  /**
   * Creates or changes an object with a server-side apply. The manager gives up every field that it
   * applied before and now leaves out.
   *
   * @throws StatusException.ApplyConflict if another manager owns a field that would change
   */
  public T apply(ArgsOf<T> intent, String manager) {
    return apply(intent.asMap(), Patches.apply(intent), manager, WHOLE_OBJECT);
  }

  /** As {@link #apply(ArgsOf, String)}, for a part of an object. */
  public T apply(PatchOf<T> intent, String manager) {
    return apply(intent.asMap(), Patches.apply(intent), manager, WHOLE_OBJECT);
  }

  /** As {@link #apply(ArgsOf, String)}, for the status alone. */
  public T applyStatus(PatchOf<T> intent, String manager) {
    return apply(intent.asMap(), Patches.apply(intent), manager, STATUS);
  }

  /** Sends a merge, strategic merge or JSON patch. */
  public T patch(String name, PatchBody patch) {
    return patchAt(scope.object(name), patch);
  }

  /** As {@link #patch}, for the status alone. */
  public T patchStatus(String name, PatchBody patch) {
    return patchAt(scope.object(name) + STATUS, patch);
  }

  /** Starts to delete an object and what it owns. Returns false if there was none. */
  public boolean delete(String name) {
    return delete(name, DeleteOptionsArgs.builder().build());
  }

  /** As {@link #delete(String)}, with preconditions, a grace period or another policy. */
  public boolean delete(String name, DeleteOptionsArgs options) {
    DeleteOptionsArgs.Builder body = options.toBuilder();
    if (options.propagationPolicy().isEmpty() && options.orphanDependents().isEmpty()) {
      // As kubectl does. The server's own default would leave a Job's pods behind.
      body.propagationPolicy("Background");
    }
    if (isDryRun) {
      // A server ignores the query of a delete that has a body.
      body.dryRun(List.of("All"));
    }
    String json = K8sJson.writeString(body.build());
    try {
      Requests.join(requests.send("DELETE", scope.object(name), Requests.JSON, json));
      return true;
    } catch (StatusException.NotFound notFound) {
      return false;
    }
  }

  /** Watches until closed. Each object that exists already is first reported as added. */
  public Watch watch(Watcher<T> watcher) {
    return Feed.of(scope, this::report).watchObjects(null, watcher);
  }

  /** Watches for the changes after a resourceVersion, such as a page's. */
  public Watch watch(String resourceVersion, Watcher<T> watcher) {
    return Feed.of(scope, this::report).watchObjects(resourceVersion, watcher);
  }

  /** An informer that has yet to be started. */
  public Informer<T> informer() {
    return informer(Duration.ZERO);
  }

  /** As {@link #informer()}, whose handlers also get an update for each object once a period. */
  public Informer<T> informer(Duration resync) {
    return new Informer<>(scope, resync, this::report);
  }

  /** As {@link #awaitReady(String, Duration, Consumer)}, for up to 10 minutes. */
  public T awaitReady(String name) {
    return awaitReady(name, DEFAULT_TIMEOUT);
  }

  /** As {@link #awaitReady(String, Duration, Consumer)}, in silence. */
  public T awaitReady(String name, Duration timeout) {
    return awaitReady(name, timeout, reason -> {});
  }

  /**
   * Waits until an object exists and is {@linkplain dev.kindsmith.Readiness ready}, and returns it.
   * An outage of the server does not end the wait.
   *
   * @param progress hears each new reason for waiting, on the caller's thread
   * @throws NotReadyException if time runs out, or the object fails or is deleted
   */
  public T awaitReady(String name, Duration timeout, Consumer<String> progress) {
    return new ReadinessWait<>(scope, name, timeout).run(progress);
  }

  private Resources<T> with(Scope<T> narrowed) {
    return new Resources<>(narrowed, isDryRun, isForced, onUnreadable);
  }

  private K8sList<T> page(String limit, String token) {
    return decoder.list(
        Requests.join(requests.get(scope.list(Map.of("limit", limit, "continue", token)))));
  }

  private T replace(T object, String subresource) {
    String path = pathOf(object.asMap()) + subresource;
    return write("PUT", path, Map.of(), Requests.JSON, K8sJson.writeString(object));
  }

  private T apply(Map<String, ?> intent, PatchBody body, String manager, String subresource) {
    if (manager.isEmpty()) {
      throw new IllegalArgumentException("An apply needs the name of a field manager.");
    }
    Map<String, String> options = Map.of("fieldManager", manager, "force", isForced ? "true" : "");
    return write("PATCH", pathOf(intent) + subresource, options, body.mediaType(), body.json());
  }

  private T patchAt(String path, PatchBody patch) {
    if (patch.mediaType().startsWith("application/apply-patch")) {
      throw new IllegalArgumentException(
          "An apply needs a field manager. Use apply(intent, manager).");
    }
    return write("PATCH", path, Map.of(), patch.mediaType(), patch.json());
  }

  private String pathOf(Map<String, ?> body) {
    return scope.of(body).object(Scope.metadata(body, "name"));
  }

  private T write(
      String method, String path, Map<String, String> options, String mediaType, String body) {
    Map<String, String> all = new HashMap<>(options);
    all.put("dryRun", isDryRun ? "All" : "");
    return decoder.object(
        Requests.join(requests.send(method, path + Scope.query(all), mediaType, body)));
  }

  private void report(Entry<T> entry) {
    try {
      onUnreadable.accept(Objects.requireNonNull(entry.failure()));
    } catch (RuntimeException e) {
      Requests.LOG.log(System.Logger.Level.ERROR, "The listener for unreadable objects threw.", e);
    }
  }
}
