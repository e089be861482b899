package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.PatchBody;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.fabric8.WriteOptions.Flag;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The requests that change objects. */
record Writes<T extends K8sObject>(Scope<T> scope, WriteOptions<T> options, Decoder<T> decoder) {
  static final String MERGE_PATCH = "application/merge-patch+json";

  T create(Map<String, ?> object, String json) {
    return write("POST", scope.of(object).collection(), options.manager(), Requests.JSON, json);
  }

  T replace(T object, String subresource) {
    String path = pathOf(object.asMap()) + subresource;
    return write("PUT", path, options.manager(), Requests.JSON, K8sJson.writeString(object));
  }

  T apply(Map<String, ?> intent, PatchBody body, String manager, String subresource) {
    if (manager.isEmpty()) {
      throw new IllegalArgumentException("An apply needs the name of a field manager.");
    }
    return write("PATCH", pathOf(intent) + subresource, manager, body.mediaType(), body.json());
  }

  T patch(String path, PatchBody patch) {
    if (isApply(patch.mediaType()) && options.manager().isEmpty()) {
      throw new IllegalArgumentException(
          "An apply needs a field manager. Use apply(intent, manager), or withFieldManager.");
    }
    return write("PATCH", path, options.manager(), patch.mediaType(), patch.json());
  }

  /** Returns the JSON of the new Scale. */
  byte[] scale(String name, int replicas) {
    String patch = "{\"spec\":{\"replicas\":" + replicas + "}}";
    return send("PATCH", scope.object(name) + "/scale", options.manager(), MERGE_PATCH, patch);
  }

  boolean delete(String name, DeleteOptionsArgs given) {
    Optional<byte[]> answer =
        unlessMissing(scope.requests(), "DELETE", scope.object(name), completed(given));
    for (OwnWrites<T> cache : options.witnesses()) {
      answer.ifPresent(json -> cache.deleted(scope.effectiveNamespace(), name, json, decoder));
    }
    return answer.isPresent();
  }

  void deleteAll(DeleteOptionsArgs given) {
    ServedKind<T> kind = scope.type();
    if (options.has(Flag.BLANK_SELECTOR)) {
      throw new IllegalArgumentException(
          "A blank selector picks every "
              + kind.kind()
              + ". To delete them all, call deleteAll without withLabels or withFields.");
    } else if (scope.ignoresItsNamespace()
        && (scope.labelSelector() + scope.fieldSelector()).isEmpty()) {
      throw new IllegalArgumentException(
          kind.kind()
              + " is cluster-scoped, so deleteAll would not stay in the namespace "
              + scope.namespace()
              + ". Give a selector, or leave out inNamespace to delete them all.");
    }
    String path = scope.collection() + scope.selection(Map.of());
    String json = K8sJson.writeString(completed(given));
    Requests.join(scope.requests().send("DELETE", path, Requests.JSON, json));
  }

  boolean evict(String name, DeleteOptionsArgs given) {
    if (!scope.type().isCore("Pod")) {
      throw new UnsupportedOperationException(
          "Only a Pod can be evicted, not a " + scope.type().kind() + ".");
    }
    Map<String, Object> eviction =
        Map.of(
            "apiVersion",
            "policy/v1",
            "kind",
            "Eviction",
            "metadata",
            Map.of("name", name),
            "deleteOptions",
            completed(given));
    // A disruption budget refuses with 429, which the client would otherwise retry for minutes.
    Requests once = scope.requests().withoutRetries();
    return unlessMissing(once, "POST", scope.object(name) + "/eviction", eviction).isPresent();
  }

  @SuppressWarnings("deprecation") // A server refuses a policy beside the older option.
  private DeleteOptionsArgs completed(DeleteOptionsArgs given) {
    DeleteOptionsArgs.Builder body = given.toBuilder();
    if (given.propagationPolicy().isEmpty() && given.orphanDependents().isEmpty()) {
      // As kubectl does. The server's own default would leave a Job's pods behind.
      body.propagationPolicy("Background");
    }
    if (options.has(Flag.DRY_RUN)) {
      // A server ignores the query of a delete that has a body.
      body.dryRun(List.of("All"));
    }
    return body.build();
  }

  private static Optional<byte[]> unlessMissing(
      Requests requests, String method, String path, Object body) {
    return Requests.joinUnlessMissing(
        requests.send(method, path, Requests.JSON, K8sJson.writeString(body)));
  }

  private String pathOf(Map<String, ?> body) {
    ServedKind<T> kind = scope.type();
    if (!kind.apiVersion().equals(body.get("apiVersion"))
        || !kind.kind().equals(body.get("kind"))) {
      throw new IllegalArgumentException(
          "The object is a %s %s, not a %s %s."
              .formatted(body.get("apiVersion"), body.get("kind"), kind.apiVersion(), kind.kind()));
    }
    return scope.of(body).object(Trees.text(body, "metadata", "name"));
  }

  private T write(String method, String path, String manager, String mediaType, String body) {
    T written = decoder.object(send(method, path, manager, mediaType, body));
    options.witnesses().forEach(cache -> cache.wrote(written));
    return written;
  }

  private byte[] send(String method, String path, String manager, String mediaType, String body) {
    Map<String, String> query =
        Map.of(
            "fieldManager",
            manager,
            "force",
            options.has(Flag.FORCE) && isApply(mediaType) ? "true" : "",
            "fieldValidation",
            options.has(Flag.LENIENT) ? "Warn" : "Strict",
            "dryRun",
            options.has(Flag.DRY_RUN) ? "All" : "");
    return Requests.join(scope.requests().send(method, path + Scope.query(query), mediaType, body));
  }

  private static boolean isApply(String mediaType) {
    return mediaType.startsWith("application/apply-patch");
  }
}
