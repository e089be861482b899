package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ServerErrors;
import dev.kindsmith.meta.v1.Status;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.RequestConfig;
import io.fabric8.kubernetes.client.RequestConfigBuilder;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import io.fabric8.kubernetes.client.http.Interceptor;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/**
 * Sends requests through fabric8's HTTP client, which has the credentials, TLS and retries.
 *
 * @param kind says which values an error must not show
 */
record Requests(KubernetesClient client, Class<? extends K8sObject> kind) {
  static final String JSON = "application/json";
  static final System.Logger LOG = System.getLogger("dev.kindsmith.fabric8");

  /** The same, without the client's retries of a 429, a 5xx or a lost connection. */
  Requests withoutRetries() {
    RequestConfig once = new RequestConfigBuilder(config()).withRequestRetryBackoffLimit(0).build();
    return new Requests(client.newClient(once).adapt(KubernetesClient.class), kind);
  }

  CompletableFuture<byte[]> get(String path) {
    return send("GET", path, JSON, "");
  }

  /** The whole response, whose body the headers may have asked to be compressed. */
  CompletableFuture<HttpResponse<byte[]>> get(String path, Map<String, String> headers) {
    return send("GET", path, JSON, "", headers);
  }

  /** The body of a successful response. It fails with a {@link StatusException} for any other. */
  CompletableFuture<byte[]> send(String method, String path, String mediaType, String body) {
    return send(method, path, mediaType, body, Map.of()).thenApply(Gzip::body);
  }

  private CompletableFuture<HttpResponse<byte[]>> send(
      String method, String path, String mediaType, String body, Map<String, String> headers) {
    HttpClient http = client.getHttpClient();
    String server = client.getMasterUrl().toString();
    HttpRequest.Builder request =
        http.newHttpRequestBuilder()
            .uri(server.endsWith("/") ? server + path : server + "/" + path)
            .setHeader("Accept", JSON)
            .timeout(config().getRequestTimeout(), TimeUnit.MILLISECONDS);
    headers.forEach(request::setHeader);
    if (!body.isEmpty()) {
      request.method(method, mediaType, body);
    }
    String summary = method + " /" + path;
    return http.sendAsync(request.build(), byte[].class)
        .thenApply(
            response -> {
              for (String warning : response.headers("Warning")) {
                LOG.log(System.Logger.Level.WARNING, summary + ": " + warning);
              }

              if (!response.isSuccessful()) {
                Status status = ServerErrors.redact(status(response), kind, body);
                throw StatusException.of(
                    summary, status, response.body() == null || response.body().length == 0);
              }
              return response;
            });
  }

  /** A client made by {@code newClient} has its own settings only as a tag on its HTTP client. */
  private RequestConfig config() {
    RequestConfig tagged =
        client.getHttpClient() instanceof Interceptor.RequestTags tags
            ? tags.getTag(RequestConfig.class)
            : null;
    return tagged != null ? tagged : client.getConfiguration().getRequestConfig();
  }

  private static Status status(HttpResponse<byte[]> response) {
    Status status;
    try {
      status = K8sJson.read(Gzip.body(response), Status.class);
    } catch (K8sJsonException | KubernetesClientException fromAProxyOrForAnUnknownPath) {
      status = Status.builder().build();
    }
    return status.toBuilder()
        .code(response.code())
        .message(status.message().orElse(response.message()))
        .build();
  }

  /** Waits for a response, and throws with the caller's stack. */
  static <T> T join(CompletableFuture<T> response) {
    try {
      return response.get();
    } catch (InterruptedException e) {
      response.cancel(true);
      throw interrupted(e);
    } catch (ExecutionException e) {
      throw failure(e);
    }
  }

  /**
   * As {@link #join}, but empty if the object does not exist. A kind that does not is still
   * refused.
   */
  static Optional<byte[]> joinUnlessMissing(CompletableFuture<byte[]> response) {
    try {
      return Optional.of(join(response));
    } catch (StatusException.NotFound notFound) {
      if (!notFound.isAboutObject) {
        throw notFound;
      }
      return Optional.empty();
    }
  }

  static KubernetesClientException failure(ExecutionException failed) {
    Throwable cause = Objects.requireNonNullElse(failed.getCause(), failed);
    if (cause instanceof StatusException refusal) {
      refusal.fillInStackTrace();
      return refusal;
    }
    return new KubernetesClientException("The request failed: " + cause, cause);
  }

  static KubernetesClientException interrupted(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new KubernetesClientException("Interrupted while waiting for the server.", cause);
  }
}
