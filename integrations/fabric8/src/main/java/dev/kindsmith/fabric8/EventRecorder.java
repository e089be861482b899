package dev.kindsmith.fabric8;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Time;
import dev.kindsmith.meta.v1.ObjectMeta;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Records the events that {@code kubectl describe} shows. Thread-safe; keep one for a controller.
 *
 * <p>A repeated event raises the count of the first, and is written ever more rarely. Each object
 * has a budget of 25 writes, and earns one more each minute. A write happens on the caller's thread
 * and is tried once; if it fails, that is logged and not thrown.
 */
public final class EventRecorder {
  private static final int OBJECTS_REMEMBERED = 4096;

  private final Requests requests;
  private final String controller;

  /** By the object's reference, with the least recently used first. */
  private final Map<Map<String, String>, EventHistory> histories =
      new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

  private EventRecorder(Requests requests, String controller) {
    this.requests = requests;
    this.controller = controller;
  }

  /** A recorder whose events name this controller as their source. */
  public static EventRecorder of(KubernetesClient client, String controller) {
    if (controller.isBlank()) {
      throw new IllegalArgumentException("Events need the name of their controller.");
    }
    return new EventRecorder(
        new Requests(client, GenericResource.class).withoutRetries(), controller);
  }

  /**
   * Records that something went as it should.
   *
   * @param reason one CamelCase word, which programs may match
   * @throws IllegalArgumentException if the object has no name, or the reason is blank
   */
  public void normal(K8sObject about, String reason, String message) {
    record(about, "Normal", reason, message);
  }

  /** As {@link #normal}, for something that needs attention. */
  public void warning(K8sObject about, String reason, String message) {
    record(about, "Warning", reason, message);
  }

  /** Writes the counts that are being held back. Call it before the program ends. */
  public void flush() {
    Map<Map<String, String>, EventHistory> all;
    synchronized (histories) {
      all = new LinkedHashMap<>(histories);
    }
    all.forEach((about, history) -> history.flush(series -> write(about, series)));
  }

  private void record(K8sObject object, String type, String reason, String message) {
    if (reason.isBlank()) {
      throw new IllegalArgumentException("An event needs a reason.");
    }
    Map<String, String> about = reference(object);
    EventHistory history;
    synchronized (histories) {
      history = histories.computeIfAbsent(about, key -> new EventHistory());
      if (histories.size() > OBJECTS_REMEMBERED) {
        histories.remove(histories.keySet().iterator().next());
      }
    }
    history.add(type, reason, message, Instant.now(), series -> write(about, series));
  }

  private static Map<String, String> reference(K8sObject object) {
    ObjectMeta metadata = object.metadata();
    String name =
        metadata
            .name()
            .orElseThrow(
                () -> new IllegalArgumentException("An event needs an object with a name."));
    return Map.of(
        "apiVersion", object.apiVersion(),
        "kind", object.kind(),
        "name", name,
        "namespace", metadata.namespace().orElse(""),
        "uid", metadata.uid().orElse(""));
  }

  private void write(Map<String, String> about, EventHistory.Series series) {
    // Events about a cluster-scoped object live in the default namespace.
    String namespace = about.getOrDefault("namespace", "");
    String events =
        "api/v1/namespaces/%s/events"
            .formatted(Scope.segment("namespace", namespace.isEmpty() ? "default" : namespace));
    String name = series.name(about.getOrDefault("name", ""));
    Map<String, Object> event = new LinkedHashMap<>();
    event.put("count", series.count);
    event.put("message", series.message);
    event.put("lastTimestamp", Time.of(series.last));
    try {
      if (series.isStored && raise(events + "/" + name, event)) {
        return;
      }
      event.put("apiVersion", "v1");
      event.put("kind", "Event");
      event.put("metadata", Map.of("name", name));
      event.put("involvedObject", about);
      event.put("type", series.type);
      event.put("reason", series.reason);
      event.put("firstTimestamp", Time.of(series.first));
      event.put("source", Map.of("component", controller));
      event.put("reportingComponent", controller);
      // Even a request that fails may have created the Event, so the next write tries a patch
      // first.
      series.isStored = true;
      send("POST", events, Requests.JSON, event);
    } catch (KubernetesClientException e) {
      Requests.LOG.log(
          System.Logger.Level.WARNING,
          "The event " + series.reason + " was not recorded: " + e.getMessage());
    }
  }

  private void send(String method, String path, String mediaType, Object body) {
    String query = Scope.query(Map.of("fieldManager", controller));
    Requests.join(requests.send(method, path + query, mediaType, K8sJson.writeString(body)));
  }

  /** Returns false if the event is gone, as it is an hour after its last write. */
  private boolean raise(String path, Map<String, Object> patch) {
    try {
      send("PATCH", path, Writes.MERGE_PATCH, patch);
      return true;
    } catch (StatusException.NotFound expired) {
      return false;
    }
  }
}
