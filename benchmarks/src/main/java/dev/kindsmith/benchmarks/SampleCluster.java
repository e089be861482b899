package dev.kindsmith.benchmarks;

import static dev.kindsmith.benchmarks.SampleJson.managed;
import static dev.kindsmith.benchmarks.SampleJson.object;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Seeded, running pods as a server lists them: ten replicas to a workload, in the server's key
 * order, with status and managed fields. Names, UIDs, addresses, container IDs and times differ by
 * pod.
 */
final class SampleCluster {
  private static final int REPLICAS = 10;
  private static final Instant EPOCH = Instant.parse("2025-01-01T00:00:00Z");

  private final Random random = new Random(1);
  private final int podCount;
  private App app = newApp(0);

  SampleCluster(int podCount) {
    this.podCount = podCount;
  }

  private record App(
      String name,
      String namespace,
      String hash,
      String ownerUid,
      String image,
      String digest,
      Map<String, @Nullable Object> container) {}

  Object podList() {
    List<Object> pods = IntStream.range(0, podCount).mapToObj(this::pod).toList();
    return object(
        "kind",
        "PodList",
        "apiVersion",
        "v1",
        "metadata",
        object("resourceVersion", "1"),
        "items",
        pods);
  }

  /** Pods must be asked for in order. */
  Object pod(int index) {
    if (index % REPLICAS == 0) {
      app = newApp(index / REPLICAS);
    }
    int second = random.nextInt(10_000_000);
    int node = random.nextInt(40);
    String owner = app.name + "-" + app.hash;
    Map<String, @Nullable Object> shared =
        object(
            "labels", object("app.kubernetes.io/name", app.name, "pod-template-hash", app.hash),
            "annotations", object("prometheus.io/scrape", "true"),
            "ownerReferences",
                List.of(
                    object(
                        "apiVersion",
                        "apps/v1",
                        "kind",
                        "ReplicaSet",
                        "name",
                        owner,
                        "uid",
                        app.ownerUid,
                        "controller",
                        true,
                        "blockOwnerDeletion",
                        true)));
    Map<String, @Nullable Object> metadata =
        object(
            "name",
            owner + "-" + hex(5),
            "generateName",
            owner + "-",
            "namespace",
            app.namespace,
            "uid",
            uid(),
            "resourceVersion",
            String.valueOf(random.nextInt(100_000_000)),
            "creationTimestamp",
            time(second));
    metadata.putAll(shared);
    shared.put("generateName", owner + "-");
    Object status = podStatus(second, node);
    metadata.put(
        "managedFields",
        List.of(
            managed(
                "kube-controller-manager",
                "v1",
                time(second),
                Map.of("metadata", shared, "spec", template())),
            managed("kubelet", "v1", time(second + 9), Map.of("status", status))));
    return object("metadata", metadata, "spec", scheduledSpec(node), "status", status);
  }

  Object deployment() {
    Object labels = object("app.kubernetes.io/name", app.name);
    Object spec =
        object(
            "replicas",
            3,
            "selector",
            object("matchLabels", labels),
            "template",
            object("metadata", object("labels", labels), "spec", template()),
            "strategy",
            object(
                "type",
                "RollingUpdate",
                "rollingUpdate",
                object("maxUnavailable", "25%", "maxSurge", 1)),
            "revisionHistoryLimit",
            10,
            "progressDeadlineSeconds",
            600);
    List<Object> conditions = new ArrayList<>();
    for (String type : List.of("Available", "Progressing")) {
      conditions.add(
          object(
              "type",
              type,
              "status",
              "True",
              "lastUpdateTime",
              time(90),
              "lastTransitionTime",
              time(9),
              "reason",
              "Replicas" + type,
              "message",
              "All three replicas of " + app.name + " are " + type + "."));
    }
    Object status =
        object(
            "observedGeneration",
            4,
            "replicas",
            3,
            "updatedReplicas",
            3,
            "readyReplicas",
            3,
            "availableReplicas",
            3,
            "conditions",
            conditions);
    Object metadata =
        object(
            "name",
            app.name,
            "namespace",
            app.namespace,
            "uid",
            uid(),
            "resourceVersion",
            "48213",
            "generation",
            4,
            "creationTimestamp",
            time(0),
            "labels",
            labels,
            "annotations",
            object("deployment.kubernetes.io/revision", "4"),
            "managedFields",
            List.of(
                managed(
                    "kubectl",
                    "apps/v1",
                    time(0),
                    Map.of("metadata", object("labels", labels), "spec", spec)),
                managed("kube-controller-manager", "apps/v1", time(90), Map.of("status", status))));
    return object(
        "kind",
        "Deployment",
        "apiVersion",
        "apps/v1",
        "metadata",
        metadata,
        "spec",
        spec,
        "status",
        status);
  }

  private App newApp(int index) {
    String name = pick("checkout", "cart", "search", "ledger", "gateway", "mailer") + "-" + index;
    String image = "registry.example.com/shop/" + name;
    List<Object> env = new ArrayList<>();
    env.add(object("name", "LOG_LEVEL", "value", pick("info", "debug")));
    env.add(object("name", "POD_NAME", "valueFrom", object("fieldRef", fieldRef("metadata.name"))));
    for (int option = random.nextInt(3); option > 0; option--) {
      env.add(object("name", "OPT_" + option, "value", hex(12)));
    }
    Map<String, @Nullable Object> container =
        object(
            "name",
            name,
            "image",
            image + ":1." + random.nextInt(30) + "." + random.nextInt(9),
            "ports",
            List.of(object("name", "http", "containerPort", 8080, "protocol", "TCP")),
            "env",
            env,
            "resources",
            object(
                "limits", object("cpu", pick("500m", "1", "2"), "memory", pick("512Mi", "1Gi")),
                "requests", object("cpu", "100m", "memory", "128Mi")),
            "readinessProbe",
            object(
                "httpGet",
                object("path", "/ready", "port", pick(8080, "http"), "scheme", "HTTP"),
                "timeoutSeconds",
                1,
                "periodSeconds",
                10,
                "successThreshold",
                1,
                "failureThreshold",
                3),
            "terminationMessagePath",
            "/dev/termination-log",
            "terminationMessagePolicy",
            "File",
            "imagePullPolicy",
            "IfNotPresent");
    return new App(name, "team-" + index % 12, hex(10), uid(), image, hex(64), container);
  }

  private Map<String, @Nullable Object> template() {
    return object(
        "containers",
        List.of(app.container),
        "restartPolicy",
        "Always",
        "terminationGracePeriodSeconds",
        30,
        "dnsPolicy",
        "ClusterFirst",
        "securityContext",
        object(),
        "schedulerName",
        "default-scheduler");
  }

  /** The template, with what admission and the scheduler add. */
  private Object scheduledSpec(int node) {
    String volume = "kube-api-access-" + hex(5);
    Map<String, @Nullable Object> container = new LinkedHashMap<>(app.container);
    container.put(
        "volumeMounts",
        List.of(
            object(
                "name",
                volume,
                "readOnly",
                true,
                "mountPath",
                "/var/run/secrets/kubernetes.io/serviceaccount")));
    List<Object> sources =
        List.of(
            object("serviceAccountToken", object("expirationSeconds", 3607, "path", "token")),
            object(
                "configMap",
                object(
                    "name",
                    "kube-root-ca.crt",
                    "items",
                    List.of(object("key", "ca.crt", "path", "ca.crt")))),
            object(
                "downwardAPI",
                object(
                    "items",
                    List.of(
                        object("path", "namespace", "fieldRef", fieldRef("metadata.namespace"))))));
    Map<String, @Nullable Object> spec =
        object(
            "volumes",
            List.of(
                object(
                    "name", volume, "projected", object("sources", sources, "defaultMode", 420))));
    spec.putAll(template());
    spec.putAll(
        object(
            "containers",
            List.of(container),
            "serviceAccountName",
            "default",
            "serviceAccount",
            "default",
            "nodeName",
            "worker-" + node,
            "tolerations",
            List.of(toleration("not-ready"), toleration("unreachable")),
            "priority",
            0,
            "enableServiceLinks",
            true,
            "preemptionPolicy",
            "PreemptLowerPriority"));
    return spec;
  }

  private Object podStatus(int second, int node) {
    String address = "10.244." + node + "." + (2 + random.nextInt(248));
    List<Object> conditions = new ArrayList<>();
    for (String type : List.of("Initialized", "Ready", "ContainersReady", "PodScheduled")) {
      String since = time(type.endsWith("Ready") ? second + 9 : second);
      conditions.add(
          object(
              "type", type, "status", "True", "lastProbeTime", null, "lastTransitionTime", since));
    }
    Object container =
        object(
            "name",
            app.name,
            "state",
            object("running", object("startedAt", time(second + 4))),
            "lastState",
            object(),
            "ready",
            true,
            "restartCount",
            pick(0, 0, 0, 2),
            "image",
            app.container.get("image"),
            "imageID",
            app.image + "@sha256:" + app.digest,
            "containerID",
            "containerd://" + hex(64),
            "started",
            true);
    return object(
        "phase",
        "Running",
        "conditions",
        conditions,
        "hostIP",
        "192.168.1." + node,
        "podIP",
        address,
        "podIPs",
        List.of(object("ip", address)),
        "startTime",
        time(second),
        "containerStatuses",
        List.of(container),
        "qosClass",
        "Burstable");
  }

  private static Object toleration(String taint) {
    return object(
        "key",
        "node.kubernetes.io/" + taint,
        "operator",
        "Exists",
        "effect",
        "NoExecute",
        "tolerationSeconds",
        300);
  }

  private static Object fieldRef(String path) {
    return object("apiVersion", "v1", "fieldPath", path);
  }

  private static String time(int second) {
    return EPOCH.plusSeconds(second).toString();
  }

  private String uid() {
    return new UUID(random.nextLong(), random.nextLong()).toString();
  }

  private String hex(int length) {
    return random.ints(length, 0, 16).mapToObj(Integer::toHexString).collect(Collectors.joining());
  }

  private Object pick(Object... choices) {
    return choices[random.nextInt(choices.length)];
  }
}
