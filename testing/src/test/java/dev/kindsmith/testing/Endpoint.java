package dev.kindsmith.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One server, real or fake. It remembers the ids and versions that it has answered with. */
final class Endpoint implements AutoCloseable {
  static final ObjectMapper MAPPER = new ObjectMapper();

  private static final Pattern PLACEHOLDER = Pattern.compile("<([a-z]+(:[\\w.-]+)?)>");
  static final Map<String, String> PATCHES =
      Map.of(
          "MERGE", "application/merge-patch+json",
          "JSON", "application/json-patch+json",
          "STRATEGIC", "application/strategic-merge-patch+json",
          "APPLY", "application/apply-patch+yaml");

  private final KubernetesClient client;
  private final Map<String, String> remembered = new HashMap<>();

  /** An HTTP answer. The body of a watch is an array of its events. */
  record Heard(int code, JsonNode body, List<String> warnings) {}

  Endpoint(Path kubeconfig) {
    Config config = Config.fromKubeconfig(kubeconfig.toFile());
    config.setRequestRetryBackoffLimit(0);
    this.client = new KubernetesClientBuilder().withConfig(config).build();
  }

  /**
   * Sends a request. A verb is an HTTP method, a sort of patch, or META for a GET of metadata. In
   * the path and the body, {@code <rv:x>}, {@code <first:x>} and {@code <uid:x>} stand for the
   * latest and the first version of the object x and for its uid, and {@code <list>} and {@code
   * <continue>} for the latest list's version and token.
   */
  Heard send(String verb, String path, String body) {
    String method = PATCHES.containsKey(verb) ? "PATCH" : verb.equals("META") ? "GET" : verb;
    String form = path.matches("[^?]*s(\\?(?!.*watch).*)?") ? "List" : "";
    var request =
        client
            .getHttpClient()
            .newHttpRequestBuilder()
            .uri(client.getMasterUrl() + fill(path).substring(1))
            .setHeader(
                "Accept",
                verb.equals("META")
                    ? "application/json;as=PartialObjectMetadata" + form + ";g=meta.k8s.io;v=v1"
                    : "application/json");
    if (!method.equals("GET")) {
      request.method(method, PATCHES.getOrDefault(verb, "application/json"), fill(body));
    }
    var response = client.getHttpClient().sendAsync(request.build(), String.class).join();
    JsonNode json = parse(response.body(), path.contains("watch=") && response.isSuccessful());
    remember(json);
    return new Heard(response.code(), json, response.headers("Warning"));
  }

  static JsonNode parse(String body, boolean isWatch) {
    try {
      return MAPPER.readTree(isWatch ? body.lines().toList().toString() : body);
    } catch (IOException notJson) {
      return MAPPER.getNodeFactory().textNode(body);
    }
  }

  private void remember(JsonNode answer) {
    JsonNode metadata = answer.path("metadata");
    String version = metadata.path("resourceVersion").asText();
    if (answer.has("items")) {
      remembered.put("list", version);
      remembered.put("continue", metadata.path("continue").asText());
    } else if (!version.isEmpty()) {
      String name = metadata.path("name").asText();
      remembered.put("rv:" + name, version);
      remembered.putIfAbsent("first:" + name, version);
      remembered.put("uid:" + name, metadata.path("uid").asText());
    }
  }

  String fill(String text) {
    return PLACEHOLDER
        .matcher(text)
        .replaceAll(found -> remembered.getOrDefault(found.group(1), "1"));
  }

  void forget() {
    remembered.clear();
  }

  @Override
  public void close() {
    client.close();
  }
}
