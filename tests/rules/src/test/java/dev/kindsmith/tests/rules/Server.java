package dev.kindsmith.tests.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.common.yaml.Documents;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.Compiled;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A real server's answers about CRDs and their objects. */
final class Server {
  static final ObjectMapper JSON = new ObjectMapper();

  private static final String CRDS = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";

  private Server() {}

  /** One reason for a refusal. */
  record Cause(String field, String reason, String message) {}

  static ObjectNode tree(String yaml) {
    return JSON.valueToTree(Documents.read(yaml.getBytes(StandardCharsets.UTF_8)).get(0).value());
  }

  /** The one CRD that a compilation wrote. */
  static ObjectNode crdOf(Compiled compiled) {
    return tree(
        compiled.generated().entrySet().stream()
            .filter(file -> file.getKey().endsWith(".yaml"))
            .findFirst()
            .orElseThrow()
            .getValue());
  }

  static ObjectNode schemaOf(JsonNode crd) {
    return (ObjectNode) crd.at("/spec/versions/0/schema/openAPIV3Schema");
  }

  /** Why the server would not install the CRD; empty if it would. */
  static List<Cause> tryToInstall(JsonNode crd) {
    return causes(Cluster.get().send("POST", CRDS + "?dryRun=All", crd.toString()));
  }

  static List<Cause> tryToCreate(String collection, Object object) {
    return causes(Cluster.get().send("POST", collection + "?dryRun=All", object.toString()));
  }

  /** Why the server would not put the object in place of the stored one of that name. */
  static List<Cause> tryToUpdate(String collection, ObjectNode object) {
    String path = collection + "/" + object.at("/metadata/name").asText();
    ObjectNode next = object.deepCopy();
    next.withObjectProperty("metadata")
        .set(
            "resourceVersion",
            Cluster.get().send("GET", path).json().at("/metadata/resourceVersion"));
    return causes(Cluster.get().send("PUT", path + "?dryRun=All", next.toString()));
  }

  static List<Cause> causes(Cluster.Response response) {
    List<Cause> causes = new ArrayList<>();
    if (!response.isOk()) {
      for (JsonNode cause : response.json().at("/details/causes")) {
        causes.add(
            new Cause(
                cause.path("field").asText(),
                cause.path("reason").asText(),
                cause.path("message").asText()));
      }
      if (causes.isEmpty()) {
        causes.add(new Cause("", "HTTP " + response.code(), response.body()));
      }
    }
    return causes;
  }
}
