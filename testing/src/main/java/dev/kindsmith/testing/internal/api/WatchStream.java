package dev.kindsmith.testing.internal.api;

import dev.kindsmith.ResourceType;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.http.Reply;
import dev.kindsmith.testing.internal.request.AnswerForm;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.request.ObjectFilter;
import dev.kindsmith.testing.internal.store.StoreChange;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The events of one watch. They are queued as the store changes, and written out at leisure. */
final class WatchStream implements Reply.Streamed, Consumer<StoreChange> {
  private final ApiCall call;
  private final AnswerForm form;
  private final Reads reads;
  private final ObjectFilter filter;
  private final long start;
  private final long startNanos = System.nanoTime();
  private final long patienceNanos;

  /** An empty one is the end. */
  private final BlockingQueue<Optional<Map<String, @Nullable Object>>> events =
      new LinkedBlockingQueue<>();

  private volatile boolean hasEnded;

  WatchStream(ApiCall call, AnswerForm form, Reads reads, long start) {
    this.call = call;
    this.form = form;
    this.reads = reads;
    this.filter = new ObjectFilter(call);
    this.start = start;
    long seconds = call.number("timeoutSeconds");
    this.patienceNanos = seconds > 0 ? TimeUnit.SECONDS.toNanos(seconds) : Long.MAX_VALUE;
  }

  /** To a watch, an object that enters its selectors is added, and one that leaves is deleted. */
  @Override
  public void accept(StoreChange revision) {
    if (revision.version() <= start || !filter.covers(revision.key())) {
      return;
    }
    try {
      Map<String, @Nullable Object> before = selected(revision.before());
      Map<String, @Nullable Object> after = selected(revision.after());
      if (after != null) {
        send(before == null ? "ADDED" : "MODIFIED", after);
      } else if (before != null) {
        send("DELETED", Meta.with(before, "resourceVersion", Long.toString(revision.version())));
      }
    } catch (ApiError unconvertible) {
      fail(unconvertible);
    }
  }

  private @Nullable Map<String, @Nullable Object> selected(
      @Nullable Map<String, @Nullable Object> stored) {
    Map<String, @Nullable Object> object =
        stored == null ? null : reads.kinds().convert(stored, call.kind());
    return object != null && filter.matches(object) ? object : null;
  }

  void send(String type, Map<String, @Nullable Object> object) {
    events.add(Optional.of(Bodies.present("type", type, "object", form.object(object))));
  }

  void sendEndOfState() {
    Map<String, @Nullable Object> metadata =
        Bodies.present(
            "resourceVersion", Long.toString(start),
            "annotations", Map.of("k8s.io/initial-events-end", "true"));
    ResourceType<?> type = call.kind().type();
    send(
        "BOOKMARK",
        Bodies.present("kind", type.kind(), "apiVersion", type.apiVersion(), "metadata", metadata));
  }

  void fail(ApiError error) {
    send("ERROR", error.toStatus());
    end();
  }

  boolean hasEnded() {
    return hasEnded;
  }

  @Override
  public @Nullable String nextLine() throws InterruptedException {
    long left = patienceNanos - (System.nanoTime() - startNanos);
    Optional<Map<String, @Nullable Object>> event = events.poll(left, TimeUnit.NANOSECONDS);
    return event == null ? null : event.map(JsonText::write).orElse(null);
  }

  @Override
  public void end() {
    hasEnded = true;
    reads.store().unsubscribe(this);
    events.add(Optional.empty());
  }
}
