package dev.kindsmith.tests.samples;

import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.meta.v1.ObjectMetaArgs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded objects that a server accepts, drawn from few values so that any two overlap. */
public final class RandomObjects {
  private final Random random;

  public RandomObjects(long seed) {
    this.random = new Random(seed);
  }

  /** Paused and without replicas, so that its controller writes nothing but its status. */
  public DeploymentArgs deployment(boolean repeatsKeys) {
    String pod =
        fields(
            "containers: " + list(1, name -> container(name, repeatsKeys), "a", "b", "c", "d"),
            maybe("volumes: " + list(0, this::volume, "v1", "v2", "v3")),
            maybe("nodeSelector: " + map()),
            maybe("tolerations: " + list(0, this::toleration, "t1", "t2")),
            maybe("imagePullSecrets: " + list(0, name -> "{name: " + name + "}", "s1", "s2")),
            maybe("hostPID: " + one("true", "false")),
            maybe("securityContext: " + one("{}", "{runAsUser: 0}", "{fsGroup: 7}")));
    String spec =
        fields(
            "replicas: 0, paused: true",
            maybe("minReadySeconds: " + one("0", "5")),
            "strategy: "
                + one(
                    "{type: RollingUpdate}",
                    "{type: RollingUpdate, rollingUpdate: {maxSurge: 2}}",
                    repeatsKeys ? "{type: Recreate}" : "{}"));
    return Samples.deployment(spec, pod).toBuilder().metadata(metadata("web")).build();
  }

  public GizmoArgs gizmo() {
    String spec =
        fields(
            maybe("size: " + one("0", "1", "2")),
            maybe("enabled: " + one("true", "false")),
            maybe("memory: " + one("1Gi", "2Gi")),
            maybe("note: " + one("''", "hello")),
            maybe("parts: " + list(0, this::part, "p1", "p2", "p3", "p4")),
            maybe("spares: " + list(0, this::part, "p1", "p2")),
            maybe("tags: " + list(0, tag -> tag, "red", "green", "blue")),
            maybe("steps: " + list(0, step -> step, "1", "1", "2", "3", "3", "4")),
            maybe("settings: " + one("{k: a}", "{k: b, example.com/k2: ''}", "{k: a, k3: c}")),
            maybe("selector: " + map()),
            maybe(
                "extra: "
                    + one("{}", "{a: {b: 1}}", "{a: {'c/~': [1, {d: 2}]}, e: 1.5}", "{a: {}}")));
    return Samples.gizmo("gizmo", spec).toBuilder().metadata(metadata("gizmo")).build();
  }

  private ObjectMetaArgs metadata(String name) {
    return Samples.read(
        ObjectMetaArgs.class,
        String.join(
            "\n",
            "name: " + name,
            maybe("labels: " + map()),
            maybe("finalizers: " + list(0, end -> "example.com/" + end, "f1", "f2", "f3"))));
  }

  private String container(String name, boolean repeatsKeys) {
    String udp = repeatsKeys ? "53, protocol: UDP" : "54, protocol: UDP";
    return "{"
        + fields(
            "name: " + name,
            "image: " + one("one", "two"),
            maybe("args: " + list(0, arg -> arg, "x", "x", "z")),
            maybe("env: " + list(0, this::variable, "A", "B", "C", repeatsKeys ? "A" : "D")),
            maybe("ports: " + list(0, port -> "{containerPort: " + port + "}", "53", udp, "80")),
            maybe(
                "resources: "
                    + one("{}", "{limits: {cpu: 2000m}}", "{limits: {cpu: 0.5, memory: 1024Mi}}")))
        + "}";
  }

  private String variable(String name) {
    String value =
        one("value: ''", "value: v", "valueFrom: {fieldRef: {fieldPath: metadata.name}}");
    return "{name: " + name + ", " + value + "}";
  }

  private String volume(String name) {
    String source =
        one(
            "emptyDir: {}",
            "configMap: {name: c}",
            "projected: {sources: [{serviceAccountToken: {path: t}}]}",
            "downwardAPI: {items: [{path: p, resourceFieldRef: {containerName: a, resource: limits.cpu}}]}");
    return "{name: " + name + ", " + source + "}";
  }

  private String toleration(String key) {
    return "{" + fields("key: " + key, maybe("value: ''"), maybe("effect: NoSchedule")) + "}";
  }

  private String part(String name) {
    return "{"
        + fields(
            "name: " + name, maybe("count: " + one("2", "3")), maybe("colour: " + one("red", "''")))
        + "}";
  }

  private String map() {
    return "{"
        + fields(maybe("k1: " + one("a", "b")), maybe("example.com/k2: " + one("a", "''")))
        + "}";
  }

  private String list(int fewest, UnaryOperator<String> item, String... choices) {
    List<String> shuffled = new ArrayList<>(List.of(choices));
    Collections.shuffle(shuffled, random);
    int size = fewest + random.nextInt(choices.length - fewest + 1);
    return shuffled.stream().limit(size).map(item).toList().toString();
  }

  private String one(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String maybe(String field) {
    return random.nextInt(3) == 0 ? "" : field;
  }

  private static String fields(String... fields) {
    return Stream.of(fields).filter(field -> !field.isEmpty()).collect(Collectors.joining(", "));
  }
}
