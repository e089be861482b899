package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.internal.admission.AdmissionWebhooks;
import dev.kindsmith.testing.internal.admission.Authorization;
import dev.kindsmith.testing.internal.admission.OperatorAccount;
import dev.kindsmith.testing.internal.http.HttpCall;
import dev.kindsmith.testing.internal.http.Reply;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.Answer;
import dev.kindsmith.testing.internal.request.AnswerForm;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.CallObserver;
import dev.kindsmith.testing.internal.request.RequestTarget;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers requests, one at a time. */
public final class ApiServer {
  /** A server's limit. */
  public static final int MAX_BODY_BYTES = 3 << 20;

  private static final System.Logger LOG = System.getLogger("dev.kindsmith.testing");
  private static final Set<String> HEALTH_CHECKS = Set.of("healthz", "livez", "readyz");

  private final ObjectStore store = new ObjectStore();
  private final List<WatchStream> watches = new ArrayList<>();
  private final HostedKinds kinds;
  private final CallObserver observer;
  private final Authorization authorization;
  private final AdmissionWebhooks webhooks;
  private final Verbs verbs;
  private final GarbageCollector collector;
  private final Seeding seeding;
  private final ServedCrds crds;

  /** A server with only the namespaces that every cluster has. */
  public ApiServer(HostedKinds kinds, Supplier<Instant> clock, CallObserver observer) {
    this.kinds = kinds;
    this.observer = observer;
    RequestedObjects requested = new RequestedObjects(kinds, clock);
    Lifecycle lifecycle = new Lifecycle(store, kinds, clock);
    Deleting deletions = new Deleting(store, clock);
    Reads reads = new Reads(store, kinds);
    this.authorization = new Authorization(kinds, store);
    this.webhooks = new AdmissionWebhooks(kinds, authorization, this);
    Writing writes = new Writing(reads, requested, lifecycle, authorization, webhooks);
    this.verbs = new Verbs(reads, requested, lifecycle, deletions, writes);
    this.collector = new GarbageCollector(requested, lifecycle, deletions);
    this.seeding = new Seeding(requested, lifecycle);
    this.crds = new ServedCrds(kinds, store, seeding);
    Namespaces.INITIAL.forEach(seeding::ensureNamespace);
    store.subscribe(collector);
  }

  /** The answer to any request. */
  public synchronized Reply handle(HttpCall http) {
    List<String> warnings = new ArrayList<>();
    try {
      return route(http, warnings);
    } catch (ApiError refusal) {
      return reply(new Answer(refusal.code(), refusal.toStatus()), warnings);
    } catch (RuntimeException | StackOverflowError | AssertionError e) {
      LOG.log(System.Logger.Level.ERROR, "FakeCluster failed on " + http.target(), e);
      return reply(
          new Answer(500, new ApiError(500, "FakeCluster failed: " + e).toStatus()), warnings);
    }
  }

  /** Stores an object as it is, and returns it with what a server adds. */
  public synchronized Map<String, @Nullable Object> seed(Map<String, @Nullable Object> object) {
    try {
      return seeding.seed(object);
    } catch (ApiError refusal) {
      throw new IllegalArgumentException(refusal.getMessage(), refusal);
    } finally {
      // The owner of a seeded object may be seeded next.
      collector.forget();
    }
  }

  /** Creates an operator's namespace, and returns what answers the requests of its account. */
  public synchronized Function<HttpCall, Reply> handlerFor(OperatorAccount account) {
    seeding.ensureNamespace(account.namespace());
    return authorization.add(account).andThen(this::handle);
  }

  public AdmissionWebhooks webhooks() {
    return webhooks;
  }

  /** Forgets the history of changes. */
  public synchronized void compact() {
    store.compact();
  }

  /** Ends every watch. */
  public synchronized void closeWatches() {
    watches.forEach(WatchStream::end);
    watches.clear();
  }

  private Reply route(HttpCall http, List<String> warnings) {
    RequestTarget target = RequestTarget.parse(http.target());
    List<String> path = target.segments();
    String joined = String.join("/", path);
    int start = joined.startsWith("api/") ? 2 : joined.startsWith("apis/") ? 3 : path.size();
    if (http.body() == null) {
      throw new ApiError(413, "Request entity too large: limit is " + MAX_BODY_BYTES);
    } else if (Authorization.isReviewOfOwnRules(http, joined)) {
      return reply(authorization.reviewOwnRules(http), warnings);
    } else if (path.size() > start) {
      String apiVersion = String.join("/", path.subList(1, start));
      List<String> rest = path.subList(start, path.size());
      return observed(ApiCall.route(http, target.query(), apiVersion, rest, kinds, warnings));
    } else if (!http.method().equals("GET")) {
      throw ApiError.methodNotAllowed();
    } else if (HEALTH_CHECKS.contains(joined)) {
      return new Reply.Complete(200, "text/plain", "ok", warnings);
    } else if (joined.equals("openapi/v2") && http.header("accept").contains("protobuf")) {
      // kubectl needs one for a List of objects. No bytes are a document with no schemas.
      return new Reply.Complete(200, "application/octet-stream", "", warnings);
    }
    return reply(Answer.ok(new Discovery(kinds).at(path)), warnings);
  }

  private Reply observed(ApiCall call) {
    AnswerForm form = AnswerForm.of(call.http().header("accept"));
    boolean isWatch = call.verb() == ApiVerb.WATCH;
    crds.prepareFor(call);
    long version = store.version();
    int code = 500;
    try {
      authorization.check(call);
      observer.before(call);
      if (isWatch) {
        WatchStream watch = verbs.reads().watch(call, form);
        watches.removeIf(WatchStream::hasEnded);
        watches.add(watch);
        code = 200;
        return watch;
      }
      Answer answer = verbs.run(call, form);
      code = answer.code();
      return reply(answer, call.warnings());
    } catch (ApiError refusal) {
      code = refusal.code();
      throw refusal;
    } finally {
      observer.after(call, code, store.version() != version);
      collector.collect();
    }
  }

  private static Reply reply(Answer answer, List<String> warnings) {
    return new Reply.Complete(answer.code(), Bodies.JSON, JsonText.write(answer.body()), warnings);
  }
}
