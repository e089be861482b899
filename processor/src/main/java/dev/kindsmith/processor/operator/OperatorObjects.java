package dev.kindsmith.processor.operator;

import static dev.kindsmith.common.value.Trees.present;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The objects that every operator has: its namespace, its account and roles, and its Deployment.
 */
record OperatorObjects(OperatorModel operator) {
  static final String NAME_LABEL = "app.kubernetes.io/name";

  private static final String RBAC = "rbac.authorization.k8s.io";

  /** HealthServer and WebhookServer have these as constants, and a test holds them equal. */
  private static final int HEALTH_PORT = 8081;

  private static final int WEBHOOK_PORT = 9443;
  private static final String TLS_FOLDER = "/etc/kindsmith/tls";

  /** The unprivileged user of distroless images. Jib's default image would run as root. */
  private static final int USER = 65532;

  Map<String, Object> namespace() {
    return present(
        "apiVersion", "v1", "kind", "Namespace", "metadata", present("name", operator.namespace()));
  }

  List<Map<String, Object>> accountAndRoles() {
    List<Map<String, Object>> objects =
        new ArrayList<>(List.of(local("v1", "ServiceAccount", operator.name())));
    objects.addAll(role("ClusterRole", null, operator.rules().ofClusterRole()));
    objects.addAll(role("Role", operator.namespace(), operator.rules().ofRole()));
    return objects;
  }

  private List<Map<String, Object>> role(
      String kind, @Nullable String namespace, List<Object> rules) {
    Map<String, Object> subject =
        present(
            "kind", "ServiceAccount", "name", operator.name(), "namespace", operator.namespace());
    return rules.isEmpty()
        ? List.of()
        : List.of(
            object(RBAC + "/v1", kind, sharedName(), namespace, "rules", rules),
            object(
                RBAC + "/v1",
                kind + "Binding",
                sharedName(),
                namespace,
                "roleRef",
                present("apiGroup", RBAC, "kind", kind, "name", sharedName()),
                "subjects",
                List.of(subject)));
  }

  /**
   * The name of objects that lie among those of the whole cluster. With the suffix, an operator
   * called {@code admin} or {@code view} does not overwrite Kubernetes' own role.
   */
  String sharedName() {
    return operator.name() + "-operator";
  }

  /**
   * An operator that converts its kinds cannot fill its caches until the server can reach its
   * webhook, and a Service reaches only ready pods. So it is ready as soon as it is alive.
   *
   * @param tlsSecret null if it serves no webhooks
   */
  Map<String, Object> deployment(@Nullable String tlsSecret, boolean converts) {
    List<Object> ports =
        new ArrayList<>(List.of(present("name", "health", "containerPort", HEALTH_PORT)));
    List<Object> mounts = new ArrayList<>(List.of(present("name", "tmp", "mountPath", "/tmp")));
    List<Object> volumes = new ArrayList<>(List.of(present("name", "tmp", "emptyDir", present())));
    if (tlsSecret != null) {
      ports.add(present("name", "webhooks", "containerPort", WEBHOOK_PORT));
      mounts.add(present("name", "tls", "mountPath", TLS_FOLDER, "readOnly", true));
      volumes.add(present("name", "tls", "secret", present("secretName", tlsSecret)));
    }
    Map<String, Object> container =
        present(
            "name", "operator",
            "image", operator.settings().text("image"),
            "ports", ports,
            "startupProbe", probe("/healthz", 2, 90),
            "livenessProbe", probe("/healthz", 20, 6),
            "readinessProbe", probe(converts ? "/healthz" : "/readyz", 5, 3),
            "resources",
                present(
                    "requests",
                    present("cpu", "100m", "memory", "256Mi"),
                    "limits",
                    present("memory", "1Gi")),
            "securityContext",
                present(
                    "allowPrivilegeEscalation",
                    false,
                    "capabilities",
                    present("drop", List.of("ALL")),
                    "readOnlyRootFilesystem",
                    true),
            "volumeMounts", mounts);
    Map<String, Object> pod =
        present(
            "serviceAccountName", operator.name(),
            "securityContext",
                present(
                    "runAsNonRoot",
                    true,
                    "runAsUser",
                    USER,
                    "seccompProfile",
                    present("type", "RuntimeDefault")),
            "containers", List.of(container),
            "volumes", volumes);
    return local(
        "apps/v1",
        "Deployment",
        operator.name(),
        "spec",
        present(
            "selector",
            present("matchLabels", labels()),
            "template",
            present("metadata", present("labels", labels()), "spec", pod)));
  }

  private static Map<String, Object> probe(String path, int periodSeconds, int failures) {
    return present(
        "httpGet",
        present("path", path, "port", "health"),
        "periodSeconds",
        periodSeconds,
        "timeoutSeconds",
        2,
        "failureThreshold",
        failures);
  }

  /** The component keeps the Service from selecting the pods of an application of the same name. */
  Map<String, Object> labels() {
    return present(NAME_LABEL, operator.name(), "app.kubernetes.io/component", "operator");
  }

  /** An object in the operator's namespace. */
  Map<String, Object> local(String apiVersion, String kind, String name, Object... fields) {
    return object(apiVersion, kind, name, operator.namespace(), fields);
  }

  Map<String, Object> object(
      String apiVersion, String kind, String name, @Nullable String namespace, Object... fields) {
    Map<String, Object> object =
        present(
            "apiVersion",
            apiVersion,
            "kind",
            kind,
            "metadata",
            present("name", name, "namespace", namespace, "labels", labels()));
    object.putAll(present(fields));
    return object;
  }
}
