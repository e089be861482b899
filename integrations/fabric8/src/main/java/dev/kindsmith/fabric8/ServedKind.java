package dev.kindsmith.fabric8;

import dev.kindsmith.GenericResource;
import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ResourceType;
import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.meta.v1.Status;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.Map;

/**
 * Where a server keeps a kind, and the class to read its objects as.
 *
 * @param isMetadataOnly whether lists and watches ask for metadata alone
 */
record ServedKind<T extends K8sObject>(
    Class<T> type,
    String apiVersion,
    String kind,
    String plural,
    boolean isNamespaced,
    boolean isMetadataOnly) {
  /** What to use for the kinds that exist only as a request about another object. */
  private static final Map<String, String> SUBRESOURCES =
      Map.of(
          "autoscaling/Scale", "Use getScale or scale on the kind that it scales.",
          "apps/Scale", "Use getScale or scale on the kind that it scales.",
          "policy/Eviction", "Use evict on pods.",
          "authentication.k8s.io/TokenRequest", "Use the client's serviceAccounts().");

  static <T extends K8sObject> ServedKind<T> of(Class<T> type) {
    if (type == GenericResource.class) {
      throw new IllegalArgumentException(
          "GenericResource stands for any kind. Name one with Resources.ofKind.");
    }
    ResourceType<T> facts = ResourceType.of(type);
    refuseSubresource(facts.apiVersion(), facts.kind());
    return new ServedKind<>(
        type, facts.apiVersion(), facts.kind(), facts.plural(), facts.isNamespaced(), false);
  }

  /** Asks the server for the kind's plural and scope. */
  static ServedKind<GenericResource> discover(
      KubernetesClient client, String apiVersion, String kind) {
    refuseSubresource(apiVersion, kind);
    String path = root(apiVersion);
    byte[] json = Requests.join(new Requests(client, GenericResource.class).get(path));
    Object discovery = K8sJson.read(json, JsonValue.class).toPlain();
    for (Object resource : Trees.array(Trees.at(discovery, "resources"))) {
      String plural = Trees.text(resource, "name");
      if (kind.equals(Trees.text(resource, "kind")) && !plural.contains("/")) {
        return new ServedKind<>(
            GenericResource.class,
            apiVersion,
            kind,
            plural,
            Trees.isTrue(resource, "namespaced"),
            false);
      }
    }
    String message = "the server has no kind " + kind + " in " + apiVersion;
    throw StatusException.of(
        "GET /" + path, Status.builder().code(404).reason("NotFound").message(message).build());
  }

  private static void refuseSubresource(String apiVersion, String kind) {
    String advice = SUBRESOURCES.get(GroupVersionKind.groupOf(apiVersion) + "/" + kind);
    if (advice != null) {
      throw new IllegalArgumentException(
          kind + " is a subresource, and has no objects of its own. " + advice);
    }
  }

  ServedKind<GenericResource> metadataOnly() {
    return new ServedKind<>(GenericResource.class, apiVersion, kind, plural, isNamespaced, true);
  }

  String group() {
    return GroupVersionKind.groupOf(apiVersion);
  }

  String version() {
    return GroupVersionKind.of(apiVersion, kind).version();
  }

  boolean isCore(String otherKind) {
    return group().isEmpty() && kind.equals(otherKind);
  }

  /** The {@code Accept} header of a list or a watch. A server that cannot cut down sends it all. */
  String mediaType(boolean isList) {
    return isMetadataOnly
        ? "%1$s;as=PartialObjectMetadata%2$s;g=meta.k8s.io;v=v1,%1$s"
            .formatted(Requests.JSON, isList ? "List" : "")
        : Requests.JSON;
  }

  /** The start of every path in an API version. */
  static String root(String apiVersion) {
    GroupVersionKind named = GroupVersionKind.of(apiVersion, "");
    String version = Scope.segment("version", named.version());
    return named.version().equals(apiVersion)
        ? "api/" + version
        : "apis/" + Scope.segment("group", named.group()) + "/" + version;
  }
}
