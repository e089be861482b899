package dev.kindsmith.testing;

import dev.kindsmith.ArgsOf;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.common.schema.Variant;
import dev.kindsmith.internal.bind.PlainDecoder;
import dev.kindsmith.internal.store.Shape;
import dev.kindsmith.operator.Versions;
import dev.kindsmith.operator.Webhook;
import dev.kindsmith.testing.internal.admission.OperatorAccount;
import dev.kindsmith.testing.internal.api.ApiServer;
import dev.kindsmith.testing.internal.http.LoopbackServer;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Kubernetes API server in memory, for unit tests. It listens on loopback, and any client can use
 * it. It has server-side apply, and the pruning, defaults and validation of custom resources and of
 * the common built-in kinds. It runs no controller but the garbage collector.
 *
 * <p>Thread-safe. Close it, or let {@link FakeClusterExtension} do so.
 */
public final class FakeCluster implements AutoCloseable {
  private final Journal journal = new Journal();
  private final ClusterConversions conversions = new ClusterConversions();
  private final HostedKinds kinds;
  private final ApiServer api;
  private final LoopbackServer server;
  private final List<Closeable> toClose = new ArrayList<>();
  private volatile Clock clock = Clock.systemUTC();
  private @Nullable Path kubeconfig;
  private boolean isClosed;

  private FakeCluster(List<KindRegistry> registries) throws IOException {
    this.kinds = new HostedKinds(registries, conversions);
    this.api = new ApiServer(kinds, () -> clock.instant(), journal);
    this.server = new LoopbackServer(ApiServer.MAX_BODY_BYTES, api::handle);
  }

  /**
   * Starts a cluster that serves the kinds in the registries, and namespaces. For the built-in
   * kinds, pass {@code Kinds.ALL} too. The namespace {@code default} exists.
   *
   * @throws UncheckedIOException if no port can be opened
   */
  public static FakeCluster start(KindRegistry... registries) {
    try {
      return new FakeCluster(List.of(registries));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The address, such as {@code http://127.0.0.1:40123}. It needs no credentials. */
  public String url() {
    return server.url();
  }

  /**
   * A kubeconfig file for this cluster alone, with the namespace {@code default}. It is deleted
   * when the cluster is closed.
   *
   * @throws IllegalStateException if it has been closed
   */
  public synchronized Path kubeconfig() {
    requireOpen();
    if (kubeconfig == null) {
      kubeconfig = writeKubeconfig(url(), "default");
    }
    return kubeconfig;
  }

  /**
   * As {@link #kubeconfig}, for a client that has only the roles which {@code @K8sOperator} wrote
   * for the operator of this name. Anything else gets 403. The client's namespace is the
   * operator's, which is created.
   *
   * @throws IllegalArgumentException if the class path has no operator of this name
   */
  public synchronized Path kubeconfigAs(String operator) {
    requireOpen();
    List<ClassLoader> loaders =
        Stream.concat(
                Stream.ofNullable(Thread.currentThread().getContextClassLoader()),
                kinds.classLoaders())
            .toList();
    try {
      OperatorAccount account = OperatorAccount.load(operator, loaders);
      // The account has a port of its own, since kubectl sends no token over plain HTTP.
      LoopbackServer port = new LoopbackServer(ApiServer.MAX_BODY_BYTES, api.handlerFor(account));
      toClose.add(port::close);
      return writeKubeconfig(port.url(), account.namespace());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void requireOpen() {
    if (isClosed) {
      throw new IllegalStateException("This FakeCluster has been closed.");
    }
  }

  private Path writeKubeconfig(String url, String namespace) {
    try {
      Path file = Files.createTempFile("kindsmith-", ".kubeconfig");
      toClose.add(() -> Files.deleteIfExists(file));
      return Files.writeString(
          file,
          """
          apiVersion: v1
          kind: Config
          clusters: [{name: fake, cluster: {server: "%s"}}]
          users: [{name: fake, user: {}}]
          contexts: [{name: fake, context: {cluster: fake, user: fake, namespace: "%s"}}]
          current-context: fake
          """
              .formatted(url, namespace));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Sends each create and update of the webhooks' kinds through them, as a server does where {@code
   * K8sOperator} has registered them: first the mutating ones in the order given, then the schema,
   * then the validating ones. Seeds, deletes and writes to a subresource pass by. A webhook may
   * make requests to this cluster.
   *
   * @throws IllegalArgumentException for a conversion webhook, or a kind that is not served
   */
  public void admitWith(Webhook... webhooks) {
    api.webhooks().add(List.of(webhooks));
  }

  /**
   * Stores an object for a test to start from, and returns it as it was stored. Unlike a create,
   * this takes an object that breaks its kind's rules, keeps its status, uid, generation, times and
   * managedFields, creates its namespace if need be, and is not among the {@link #writes}. With no
   * namespace it goes to {@code default}.
   *
   * @throws IllegalArgumentException if its kind is not served, its metadata is invalid, it has an
   *     unknown field, or it exists
   */
  @SuppressWarnings("unchecked") // The result has the object's class.
  public <T extends K8sObject> T seed(T object) {
    return (T) PlainDecoder.fromMap(Shape.ofObject(object), api.seed(object.asMap()));
  }

  /** As {@link #seed(K8sObject)}, from Args. */
  @SuppressWarnings("unchecked") // The result has the output class of the Args.
  public <T extends K8sObject> T seed(ArgsOf<T> args) {
    Shape output = Shape.ofObject(args).as(Variant.OUTPUT);
    return (T) PlainDecoder.fromMap(output, api.seed(args.asMap()));
  }

  /**
   * The writes that clients have asked for, oldest first: also those that were refused, or changed
   * nothing. Dry runs are left out.
   */
  public List<FakeWrite> writes() {
    return journal.writes();
  }

  /** Forgets the {@link #writes} so far. */
  public void clearWrites() {
    journal.clearWrites();
  }

  /**
   * Refuses the next request that matches, once, without carrying it out. Each call adds one such
   * failure. Most clients retry 429 and the codes from 500 up by themselves.
   *
   * @param code the HTTP status, from 400 to 599
   */
  public void failNext(Predicate<FakeRequest> matching, int code) {
    if (code < 400 || code > 599) {
      throw new IllegalArgumentException("A failure's code is from 400 to 599, not " + code + ".");
    }
    journal.failNext(Objects.requireNonNull(matching, "matching"), code);
  }

  /**
   * Serves each object of a kind in all of its versions, as a server with a conversion webhook
   * does.
   *
   * @throws IllegalArgumentException if a version that is served is in none of the registries
   */
  public void convertWith(Versions<?> versions) {
    for (Class<? extends K8sObject> version : versions.classes()) {
      HostedKind kind = HostedKind.of(version);
      if (kind.shape().serving().served()
          && !kinds
              .byKind(kind.type().apiVersion(), kind.type().kind())
              .equals(Optional.of(kind))) {
        throw new IllegalArgumentException(
            "This cluster does not serve "
                + version.getName()
                + ". Start it with a registry that has it.");
      }
    }
    conversions.add(versions);
  }

  /** Sets the clock for the times in metadata. Until then it is the system's. */
  public void setClock(Clock clock) {
    this.clock = Objects.requireNonNull(clock, "clock");
  }

  /** Forgets past changes, so that a watch or a paged list from before now gets 410 Gone. */
  public void compact() {
    api.compact();
  }

  /** Ends every watch, as a server that restarts does. Informers then reconnect. */
  public void closeWatches() {
    api.closeWatches();
  }

  /** Closes every connection, and returns when the cluster's threads have ended. */
  @Override
  public synchronized void close() {
    isClosed = true;
    try {
      server.close();
      for (Closeable each : toClose) {
        each.close();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
