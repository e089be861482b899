package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kindsmith.Defaults;
import dev.kindsmith.FieldPath;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.ManifestDocument;
import dev.kindsmith.ManifestProblem;
import dev.kindsmith.Manifests;
import dev.kindsmith.PatchBody;
import dev.kindsmith.ResourceType;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.GroupVersionKind;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/**
 * Gives a write that a real server has answered to {@code Validation}, {@code Defaults} and the
 * manifest reader, and demands the server's answer of each. Writes that the server refused for
 * something other than the object, such as a bad option or a stale version, are passed over.
 */
record OfflineJudges(List<KindRegistry> registries) {
  private static final List<String> SERVERS_METADATA =
      List.of(
          "namespace",
          "uid",
          "resourceVersion",
          "generation",
          "creationTimestamp",
          "managedFields");

  /**
   * @param live the object before the write, as JSON; null for a create
   */
  void compare(String verb, String body, JsonNode live, Endpoint.Heard answer) {
    JsonNode refused = answer.body().path("details");
    Class<? extends K8sObject> type =
        answer.code() == 422
            ? classOf(refused.path("group").asText(), refused.path("kind").asText())
            : answer.code() / 100 == 2 ? classOf(answer.body()) : null;
    if (type == null) {
      return;
    } else if (verb.equals("POST")) {
      compareCreate(type, body, answer);
    } else if (live != null && !verb.equals("APPLY")) {
      K8sObject before = K8sJson.read(live.toString(), type);
      K8sObject after =
          verb.equals("PUT")
              ? K8sJson.read(body, type)
              : PatchBody.of(Endpoint.PATCHES.get(verb), body).applyTo(before);
      assertPaths(
          "checkUpdate", paths(Validation.checkUpdate(before, withoutStatus(after))), answer);
    }
  }

  private void compareCreate(Class<? extends K8sObject> type, String body, Endpoint.Heard answer) {
    ObjectNode sent = (ObjectNode) Endpoint.parse(body, false);
    sent.put("apiVersion", ResourceType.of(type).apiVersion())
        .put("kind", ResourceType.of(type).kind());
    ManifestDocument document =
        Manifests.reader(registries.toArray(KindRegistry[]::new))
            .lenient()
            .documents(
                new ByteArrayInputStream(sent.toString().getBytes(StandardCharsets.UTF_8)), "body")
            .iterator()
            .next();
    assertPaths(
        "documents", document.problems().stream().map(ManifestProblem::fieldPath).toList(), answer);
    K8sObject object = document.object().orElse(null);
    // Validation leaves the name to a tool such as Pulumi, and a value of a wrong type gives no
    // object.
    if (object == null || !sent.path("metadata").has("name")) {
      return;
    }
    assertPaths("check", paths(Validation.check(object)), answer);
    // A cluster adds more than defaults to other kinds, which BuiltInRulesTest allows for.
    if (answer.code() == 201
        && type.getSimpleName().matches("Gizmo|Lantern|ConfigMap|Secret|Role|Deployment")) {
      assertThat(comparable(Defaults.apply(object)))
          .as("Defaults of %s", body)
          .isEqualTo(comparable(K8sJson.read(answer.body().toString(), type)));
    }
  }

  private static void assertPaths(String judge, List<FieldPath> found, Endpoint.Heard answer) {
    List<FieldPath> expected =
        answer.body().at("/details/causes").findValuesAsText("field").stream()
            .filter(field -> !field.equals("<nil>"))
            .map(FieldPath::parse)
            .toList();
    assertThat(Set.copyOf(found))
        .as("%s, where a server says %s", judge, answer)
        .isEqualTo(Set.copyOf(expected));
  }

  private static List<FieldPath> paths(Validation validation) {
    return validation.violations().stream().map(Validation.Violation::fieldPath).toList();
  }

  /**
   * A server ignores the status in a write of the object, and Validation checks it if it is there.
   */
  private static K8sObject withoutStatus(K8sObject object) {
    ObjectNode json = tree(object);
    json.remove("status");
    return K8sJson.read(json.toString(), object.getClass());
  }

  private static K8sObject comparable(K8sObject object) {
    ObjectNode json = tree(withoutStatus(object));
    ((ObjectNode) json.get("metadata")).remove(SERVERS_METADATA);
    return K8sJson.read(json.toString(), object.getClass());
  }

  private static ObjectNode tree(K8sObject object) {
    return (ObjectNode) Endpoint.parse(K8sJson.writeString(object), false);
  }

  private Class<? extends K8sObject> classOf(JsonNode object) {
    return find(object.path("apiVersion").asText(), object.path("kind").asText());
  }

  private Class<? extends K8sObject> classOf(String group, String kind) {
    return find(new GroupVersionKind(group, "v1", kind).apiVersion(), kind);
  }

  private Class<? extends K8sObject> find(String apiVersion, String kind) {
    return registries.stream()
        .flatMap(registry -> registry.find(apiVersion, kind).stream())
        .findFirst()
        .orElse(null);
  }
}
