package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.schema.GroupVersionKind;
import dev.kindsmith.common.text.Spelling;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The relations between the fields of a HorizontalPodAutoscaler. */
final class AutoscalingRules {

  private static final List<String> SOURCES =
      List.of("object", "external", "pods", "resource", "containerResource");

  private AutoscalingRules() {}

  static void addTo(Relations all) {
    all.add(Stage.DEFAULT, "HorizontalPodAutoscalerSpec", AutoscalingRules::defaultSpec);
    all.add(
        Stage.DEFAULT,
        "HorizontalPodAutoscalerBehavior",
        behavior -> {
          behavior.fill("scaleUp.stabilizationWindowSeconds", 0);
          behavior.fill("scaleUp.policies", List.of(policy("Pods", 4), policy("Percent", 100)));
          behavior.fill("scaleDown.policies", List.of(policy("Percent", 100)));
          Stream.of("scaleUp", "scaleDown")
              .forEach(direction -> behavior.at(direction).fill("selectPolicy", "Max"));
        });
    all.add(Stage.CHECK, "HorizontalPodAutoscalerSpec", AutoscalingRules::checkSpec);
    all.add(Stage.CREATE, "HorizontalPodAutoscaler", AutoscalingRules::defaultOldTarget);
    all.add(Stage.UPDATE, "HorizontalPodAutoscaler", AutoscalingRules::defaultOldTarget);
    all.add(Stage.CHECK, "MetricSpec", AutoscalingRules::checkMetric);
  }

  private static Map<String, Object> policy(String type, int value) {
    return new TreeMap<>(Map.of("type", type, "value", value, "periodSeconds", 15));
  }

  private static void defaultSpec(Part spec) {
    if (spec.place().fields().containsKey("metrics")) {
      spec.fill(
          "metrics",
          JsonText.read(
              """
        [{"type": "Resource", "resource": {"name": "cpu", "target": {"type": "Utilization", "averageUtilization": 80}}}]"""));
    }
  }

  /** A server stores v1 as v2, whose default metric then shows in v1 too. */
  private static void defaultOldTarget(Part autoscaler) {
    if (autoscaler.at("spec.targetCPUUtilizationPercentage").place().isDescribed()
        && !autoscaler
            .map("metadata.annotations")
            .containsKey("autoscaling.alpha.kubernetes.io/metrics")) {
      autoscaler.fill("spec.targetCPUUtilizationPercentage", 80);
    }
  }

  private static void checkSpec(Part spec) {
    spec.invalidIf(
        spec.number("maxReplicas") < spec.number("minReplicas"),
        "maxReplicas",
        "must be at least minReplicas");
    Part target = spec.at("scaleTargetRef");
    String apiVersion = target.text("apiVersion");
    boolean lacksGroup =
        GroupVersionKind.groupOf(apiVersion).isEmpty()
            && !target.is("kind", "ReplicationController");
    target.invalidIf(
        lacksGroup || apiVersion.matches("(?s).*/.*/.*"),
        "apiVersion",
        "must be a group and a version, such as apps/v1");
  }

  private static void checkMetric(Part metric) {
    String type = metric.text("type");
    List<String> set = SOURCES.stream().filter(metric::has).toList();
    for (String name : SOURCES) {
      boolean isNamed = type.equals(Spelling.capitalized(name));
      metric.requiredIf(isNamed && !metric.has(name), name, "is required for its type");
      metric.forbiddenIf(
          !isNamed && metric.has(name) && set.size() > 1, name, "must not be set for another type");
    }
    for (String name : set) {
      Part target = metric.at(name).at("target");
      boolean hasAverage = target.has("averageValue");
      switch (name) {
        case "pods" -> target.requiredIf(!hasAverage, "averageValue", "is required");
        case "object" ->
            target.requiredIf(
                !hasAverage && !target.has("value"),
                "averageValue",
                "one of value, averageValue must be set");
        case "external" ->
            target.invalidIf(
                hasAverage == target.has("value"),
                hasAverage ? "value" : "averageValue",
                "exactly one of value, averageValue must be set");
        default ->
            target.invalidIf(
                hasAverage == target.has("averageUtilization"),
                hasAverage ? "averageValue" : "averageUtilization",
                "exactly one of averageUtilization, averageValue must be set");
      }
    }
    if (!metric.is("containerResource.name", "")) {
      Part name = metric.at("containerResource.name");
      ResourceRules.checkAmount(name.holding(null), name.text(""));
    }
  }
}
