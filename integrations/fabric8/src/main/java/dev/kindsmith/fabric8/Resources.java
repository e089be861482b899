package dev.kindsmith.fabric8;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sList;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchBody;
import dev.kindsmith.PatchOf;
import dev.kindsmith.Patches;
import dev.kindsmith.Selector;
import dev.kindsmith.fabric8.WriteOptions.Flag;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.Watch;
import io.fabric8.kubernetes.client.Watcher;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The objects of one kind, through a fabric8 client. Immutable and thread-safe: the methods that
 * narrow or configure it return a copy.
 *
 * <p>A refusal by the server is a {@link StatusException}. A response that does not fit the class
 * is an {@link UnreadableObjectException}.
 *
 * @param <T> the kind's output class
 */
public final class Resources<T extends K8sObject> {
  private static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(10);
  private static final DeleteOptionsArgs NO_OPTIONS = DeleteOptionsArgs.builder().build();
  private static final String WHOLE_OBJECT = "";
  private static final String STATUS = "/status";

  private final Scope<T> scope;
  private final WriteOptions<T> options;
  private final Consumer<? super UnreadableObjectException> onUnreadable;
  private final Decoder<T> decoder;
  private final Writes<T> writes;

  private Resources(
      Scope<T> scope,
      WriteOptions<T> options,
      Consumer<? super UnreadableObjectException> onUnreadable) {
    this.scope = scope;
    this.options = options;
    this.onUnreadable = onUnreadable;
    this.decoder = new Decoder<>(scope.type(), null);
    this.writes = new Writes<>(scope, options, decoder);
  }

  /** A kind's objects in the client's namespace. The client stays the caller's to close. */
  public static <T extends K8sObject> Resources<T> of(KubernetesClient client, Class<T> type) {
    return start(client, ServedKind.of(type));
  }

  /**
   * As {@link #of}, for a kind that has no class. It asks the server where the kind is.
   *
   * @throws StatusException.NotFound if the server does not have the kind
   */
  public static Resources<GenericResource> ofKind(
      KubernetesClient client, String apiVersion, String kind) {
    return start(client, ServedKind.discover(client, apiVersion, kind));
  }

  private static <T extends K8sObject> Resources<T> start(
      KubernetesClient client, ServedKind<T> kind) {
    return new Resources<>(
        new Scope<>(Objects.requireNonNull(client, "client"), kind, null, "", ""),
        WriteOptions.none(),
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
    return with(scope.selecting(selector, "")).noting(selector);
  }

  /** As {@link #withLabels(String)}. */
  public Resources<T> withLabels(Selector selector) {
    return withLabels(selector.toString());
  }

  /** Narrows lists, watches and informers by a selector such as {@code status.phase=Running}. */
  public Resources<T> withFields(String selector) {
    return with(scope.selecting("", selector)).noting(selector);
  }

  /** Has the server check each write and return its result, but store nothing. */
  public Resources<T> dryRun() {
    return with(options.with(Flag.DRY_RUN));
  }

  /** Makes an apply take fields from other managers, rather than fail with a conflict. */
  public Resources<T> force() {
    return with(options.with(Flag.FORCE));
  }

  /**
   * Lets the server drop the fields of a write that it does not know, with a logged warning. By
   * default it refuses such a write, as it does for kubectl. An apply is always refused.
   */
  public Resources<T> lenient() {
    return with(options.with(Flag.LENIENT));
  }

  /**
   * Names the field manager of every write that is not given one: creations, replacements, patches
   * and scaling. Without this, a server takes the name from the client's user agent.
   */
  public Resources<T> withFieldManager(String manager) {
    return with(options.managedBy(manager));
  }

  /**
   * Has an informer's {@code get}, {@code list} and {@code byIndex} show each write as soon as it
   * returns. Handlers hear of it later, from the server. {@link #deleteAll}, {@link #scale} and
   * {@link #evict} are not shown early, since their answers do not hold the object.
   *
   * @throws IllegalArgumentException if the informer has a field selector, which only a server can
   *     test, or is of another kind
   */
  public Resources<T> writingThrough(Informer<T> informer) {
    informer.writes().checkFor(scope.type());
    return with(options.seenBy(informer.writes()));
  }

  /** Says who hears of an object that a watch or an informer cannot read. By default, the log. */
  public Resources<T> onUnreadable(Consumer<? super UnreadableObjectException> listener) {
    return new Resources<>(scope, options, Objects.requireNonNull(listener, "listener"));
  }

  /**
   * The object, if there is one.
   *
   * @throws StatusException.NotFound if the server does not have the kind
   */
  public Optional<T> get(String name) {
    return Requests.joinUnlessMissing(scope.requests().get(scope.object(name)))
        .map(decoder::object);
  }

  /** All the objects as they were at one moment, fetched 500 at a time. */
  public List<T> list() {
    return new Pages<>(scope, decoder).all().objects();
  }

  /** As {@link #list}, but the server sends only each object's metadata. */
  public List<ObjectMeta> listMetadata() {
    return metadataOnly().list().stream().map(GenericResource::metadata).toList();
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
    return new Pages<>(scope, decoder).stream(size);
  }

  /** Creates an object. Args made from a live object lose the metadata that its server wrote. */
  public T create(ArgsOf<T> args) {
    return writes.create(args.asMap(), Patches.apply(args).json());
  }

  /**
   * Replaces an object.
   *
   * @throws StatusException.Conflict if it was written after its resourceVersion
   */
  public T replace(T object) {
    return writes.replace(object, WHOLE_OBJECT);
  }

  /** As {@link #replace}, for the status alone. */
  public T replaceStatus(T object) {
    return writes.replace(object, STATUS);
  }

  /**
   * Creates or changes an object with a server-side apply. The manager gives up every field that it
   * applied before and now leaves out.
   *
   * @throws StatusException.ApplyConflict if another manager owns a field that would change
   */
  public T apply(ArgsOf<T> intent, String manager) {
    return writes.apply(intent.asMap(), Patches.apply(intent), manager, WHOLE_OBJECT);
  }

  /** As {@link #apply(ArgsOf, String)}, for a part of an object. */
  public T apply(PatchOf<T> intent, String manager) {
    return writes.apply(intent.asMap(), Patches.apply(intent), manager, WHOLE_OBJECT);
  }

  /**
   * As {@link #apply(ArgsOf, String)}, for an object such as one from a manifest.
   *
   * @throws IllegalArgumentException if it is of another kind or version
   */
  public T apply(GenericResource intent, String manager) {
    return writes.apply(intent.asMap(), Patches.apply(intent), manager, WHOLE_OBJECT);
  }

  /** As {@link #apply(ArgsOf, String)}, for the status alone. */
  public T applyStatus(PatchOf<T> intent, String manager) {
    return writes.apply(intent.asMap(), Patches.apply(intent), manager, STATUS);
  }

  /** Sends a patch. If it is an apply, it needs {@link #withFieldManager}. */
  public T patch(String name, PatchBody patch) {
    return writes.patch(scope.object(name), patch);
  }

  /** As {@link #patch}, for the status alone. */
  public T patchStatus(String name, PatchBody patch) {
    return writes.patch(scope.object(name) + STATUS, patch);
  }

  /**
   * Reads an object, changes it with a function, and sends the difference. If another writer came
   * in between, it starts again from that writer's result, so the function may run more than once.
   * Nothing is written if the function changes nothing.
   *
   * @return the object as the server now has it
   * @throws StatusException.NotFound if there is no such object
   * @throws StatusException.Conflict if other writers came first 50 times in a row
   * @throws IllegalArgumentException if the function changes a status that only {@link #editStatus}
   *     can write
   */
  public T edit(String name, UnaryOperator<T> change) {
    return new LiveEdit<>(writes, name, change).run(/* isOfStatus= */ false);
  }

  /** As {@link #edit}, for the status subresource. The function must change nothing else. */
  public T editStatus(String name, UnaryOperator<T> change) {
    return new LiveEdit<>(writes, name, change).run(/* isOfStatus= */ true);
  }

  /** Reads the scale subresource. */
  public ReplicaCount getScale(String name) {
    return ReplicaCount.read(Requests.join(scope.requests().get(scope.object(name) + "/scale")));
  }

  /** Sets the number of replicas through the scale subresource. */
  public ReplicaCount scale(String name, int replicas) {
    return ReplicaCount.read(writes.scale(name, replicas));
  }

  /**
   * Starts to delete an object and what it owns. Returns false if there was none.
   *
   * @throws StatusException.NotFound if the server does not have the kind
   */
  public boolean delete(String name) {
    return delete(name, NO_OPTIONS);
  }

  /** As {@link #delete(String)}, with preconditions, a grace period or another policy. */
  public boolean delete(String name, DeleteOptionsArgs options) {
    return writes.delete(name, options);
  }

  /**
   * Starts to delete every object in the namespace that the selectors pick, or all of them if no
   * selector was given.
   *
   * @throws IllegalArgumentException if a selector was given but is blank, or if nothing but a
   *     namespace narrows a cluster-scoped kind
   */
  public void deleteAll() {
    deleteAll(NO_OPTIONS);
  }

  /** As {@link #deleteAll()}, with a grace period or another policy. */
  public void deleteAll(DeleteOptionsArgs options) {
    writes.deleteAll(options);
  }

  /**
   * Starts to delete a pod, if its disruption budget allows. Returns false if there was none.
   *
   * @throws StatusException.TooManyRequests at once, if the budget does not allow it now
   * @throws UnsupportedOperationException if the kind is not Pod
   */
  public boolean evict(String name) {
    return evict(name, NO_OPTIONS);
  }

  /** As {@link #evict(String)}, with preconditions or a grace period. */
  public boolean evict(String name, DeleteOptionsArgs options) {
    return writes.evict(name, options);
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

  /**
   * As {@link #informer()}, but the server sends only metadata, in objects of the kind {@code
   * PartialObjectMetadata}.
   */
  public Informer<GenericResource> metadataInformer() {
    return metadataOnly().informer();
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
    return new ReadinessWait<>(scope, name, null, timeout).run(progress);
  }

  /**
   * Waits until an object exists and passes a test, which takes the place of {@link
   * dev.kindsmith.Readiness}, and returns it.
   *
   * @throws NotReadyException if time runs out, or the object is deleted
   */
  public T awaitReady(String name, Predicate<? super T> test, Duration timeout) {
    return new ReadinessWait<T>(scope, name, Objects.requireNonNull(test, "test"), timeout)
        .run(reason -> {});
  }

  /** A server skips the empty terms of a field selector, so commas alone are blank too. */
  private Resources<T> noting(String selector) {
    return selector.replace(",", "").isBlank() ? with(options.with(Flag.BLANK_SELECTOR)) : this;
  }

  private Resources<T> with(Scope<T> narrowed) {
    return new Resources<>(narrowed, options, onUnreadable);
  }

  private Resources<T> with(WriteOptions<T> changed) {
    return new Resources<>(scope, changed, onUnreadable);
  }

  private Resources<GenericResource> metadataOnly() {
    return new Resources<>(scope.metadataOnly(), WriteOptions.none(), onUnreadable);
  }

  private void report(Entry<T> entry) {
    try {
      onUnreadable.accept(Objects.requireNonNull(entry.failure()));
    } catch (Throwable e) {
      Requests.LOG.log(System.Logger.Level.ERROR, "The listener for unreadable objects threw.", e);
    }
  }
}
