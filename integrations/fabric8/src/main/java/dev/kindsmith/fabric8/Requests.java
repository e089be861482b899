package dev.kindsmith.fabric8;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sJsonException;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ServerErrors;
import dev.kindsmith.meta.v1.Status;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientException;
import io.fabric8.kubernetes.client.http.HttpClient;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.HttpResponse;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;

/** Sends requests through fabric8's HTTP client, which has the credentials, TLS and retries. */
record Requests(KubernetesClient client, Class<? extends K8sObject> kind) {
  static final String JSON = "application/json";
  static final System.Logger LOG = System.getLogger("dev.kindsmith.fabric8");

  CompletableFuture<byte[]> get(String path) {
    return send("GET", path, JSON, "");
  }

  /** The body of a successful response. It fails with a {@link StatusException} for any other. */
  CompletableFuture<byte[]> send(String method, String path, String mediaType, String body) {
    HttpClient http = client.getHttpClient();
    String server = client.getMasterUrl().toString();
    HttpRequest.Builder request =
        http.newHttpRequestBuilder()
            .uri(server.endsWith("/") ? server + path : server + "/" + path)
            .setHeader("Accept", JSON)
            .timeout(client.getConfiguration().getRequestTimeout(), TimeUnit.MILLISECONDS);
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
                throw StatusException.of(
                    summary, ServerErrors.redact(status(response), kind, body));
              }
              return response.body();
            });
  }

  private static Status status(HttpResponse<byte[]> response) {
    Status status;
    try {
      status = K8sJson.read(Objects.requireNonNullElse(response.body(), new byte[0]), Status.class);
    } catch (K8sJsonException fromAProxyOrForAnUnknownPath) {
      status = Status.builder().build();
    }
    return status.toBuilder()
        .code(response.code())
        .message(status.message().orElse(response.message()))
        .build();
  }

  /** Waits for a response, and throws with the caller's stack. */
  static byte[] join(CompletableFuture<byte[]> response) {
    try {
      return response.get();
    } catch (InterruptedException e) {
      response.cancel(true);
      throw interrupted(e);
    } catch (ExecutionException e) {
      throw failure(e);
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
