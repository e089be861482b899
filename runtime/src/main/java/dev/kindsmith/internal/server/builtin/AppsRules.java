package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The relations between the fields of the workloads in the group {@code apps}. */
final class AppsRules {
  private static final Pattern NO_SHARE = Pattern.compile("0+%");

  private static final String ROLLING = "RollingUpdate";
  private static final String TEMPLATE_GENERATION = "deprecated.daemonset.template.generation";

  private AppsRules() {}

  static void addTo(Relations all) {
    all.add(
        Stage.DEFAULT, "DeploymentStrategy", strategy -> defaultRollout(strategy, "25%", "25%"));
    all.add(Stage.DEFAULT, "DaemonSetUpdateStrategy", strategy -> defaultRollout(strategy, 1, 0));
    all.add(
        Stage.DEFAULT,
        "StatefulSetUpdateStrategy",
        strategy -> {
          if (!strategy.has("type")) {
            strategy.set("type", ROLLING);
            strategy.fill("rollingUpdate", Map.of());
          }
          if (strategy.is("type", ROLLING)) {
            strategy.at("rollingUpdate").fill("partition", 0);
          }
        });
    // A server does not keep the kind of a claim's template, and writes it anew.
    all.add(
        Stage.DEFAULT,
        "StatefulSetSpec",
        spec ->
            spec.items("volumeClaimTemplates")
                .forEach(
                    claim -> {
                      claim.set("apiVersion", "v1");
                      claim.set("kind", "PersistentVolumeClaim");
                    }));
    all.add(
        Stage.CHECK,
        "DeploymentSpec ReplicaSetSpec StatefulSetSpec DaemonSetSpec",
        AppsRules::checkWorkload);
    all.add(Stage.CHECK, "DeploymentSpec", AppsRules::checkDeployment);
    all.add(
        Stage.CHECK,
        "DaemonSetUpdateStrategy",
        strategy ->
            strategy.invalidIf(
                strategy.is("type", ROLLING)
                    && isZero(strategy.at("rollingUpdate.maxSurge"))
                        == isZero(strategy.at("rollingUpdate.maxUnavailable")),
                isZero(strategy.at("rollingUpdate.maxSurge"))
                    ? "rollingUpdate.maxUnavailable"
                    : "rollingUpdate.maxSurge",
                "exactly one of maxSurge, maxUnavailable must be 0"));
    all.add(Stage.CHECK, "StatefulSetSpec", AppsRules::checkStatefulSet);
    all.add(Stage.CHECK_OBJECT, "StatefulSet", set -> forgiveOverwritten(set.at("spec")));
    all.add(
        Stage.CREATE,
        "DaemonSet",
        set ->
            set.at("metadata")
                .put(
                    "annotations",
                    TEMPLATE_GENERATION,
                    Long.toString(Math.max(1, templateGeneration(set)))));
    all.add(
        Stage.UPDATE,
        "DaemonSet",
        set ->
            set.at("metadata")
                .put(
                    "annotations",
                    TEMPLATE_GENERATION,
                    Long.toString(
                        templateGeneration(set.old())
                            + (set.at("spec.template").isChanged() ? 1 : 0))));
  }

  private static long templateGeneration(Part daemonSet) {
    String text = daemonSet.at("metadata.annotations").key(TEMPLATE_GENERATION).text("");
    return text.matches("\\d{1,18}") ? Long.parseLong(text) : 0;
  }

  private static void defaultRollout(Part strategy, Object maxUnavailable, Object maxSurge) {
    if (strategy.is("type", ROLLING)) {
      strategy.fill("rollingUpdate.maxUnavailable", maxUnavailable);
      strategy.fill("rollingUpdate.maxSurge", maxSurge);
    }
  }

  private static void checkWorkload(Part spec) {
    Part selector = spec.at("selector");
    selector.invalidIf(
        selector.value() != null && selector.map("").isEmpty(), "", "must not be empty");
    checkSelects(spec);
    Part pod = spec.at("template.spec");
    pod.checkOneOf("restartPolicy", "Always");
    pod.forbid("is not for pods that run for ever", "activeDeadlineSeconds");
  }

  /** The selector of a workload must pick the pods that it makes. */
  static void checkSelects(Part spec) {
    spec.invalidIf(
        !spec.has("selector")
            || !SchedulingRules.selects(spec.at("selector"), spec.map("template.metadata.labels")),
        "template.metadata.labels",
        "must match the selector");
  }

  private static void checkDeployment(Part spec) {
    Part rolling = spec.at("strategy.rollingUpdate");
    rolling.forbiddenIf(
        rolling.value() != null && spec.is("strategy.type", "Recreate"),
        "",
        "is only for the type RollingUpdate");
    rolling.invalidIf(
        spec.is("strategy.type", ROLLING)
            && isZero(rolling.at("maxSurge"))
            && isZero(rolling.at("maxUnavailable")),
        "maxUnavailable",
        "must not be 0 when maxSurge is 0");
    spec.invalidIf(
        spec.number("progressDeadlineSeconds") <= spec.number("minReadySeconds"),
        "progressDeadlineSeconds",
        "must be greater than minReadySeconds");
  }

  private static boolean isZero(Part count) {
    return count.value() instanceof String text
        ? NO_SHARE.matcher(text).matches()
        : count.number("") == 0;
  }

  /**
   * The controller replaces each pod's hostname, its subdomain and the volumes that are named as a
   * claim template is. A server therefore does not check those, and their findings are dropped.
   */
  private static void forgiveOverwritten(Part spec) {
    List<String> claims =
        spec.items("volumeClaimTemplates").stream()
            .map(claim -> claim.text("metadata.name"))
            .toList();
    Part pod = spec.at("template.spec");
    Stream.concat(
            Stream.of(pod.at("hostname"), pod.at("subdomain")),
            pod.items("volumes").stream().filter(volume -> claims.contains(volume.text("name"))))
        .forEach(
            part ->
                spec.context()
                    .findings()
                    .removeIf(
                        found ->
                            Collections.indexOfSubList(found.path().steps(), part.path().steps())
                                == 0));
  }

  private static void checkStatefulSet(Part spec) {
    spec.items("volumeClaimTemplates")
        .forEach(claim -> claim.checkFormat("metadata.name", TextFormat.LABEL));
    spec.invalidIf(
        spec.is("updateStrategy.type", "OnDelete") && spec.has("updateStrategy.rollingUpdate"),
        "updateStrategy.rollingUpdate",
        "is only for the type RollingUpdate");
    spec.forbiddenIf(
        spec.isUpdate()
            && spec.isChanged(
                "replicas",
                "ordinals",
                "template",
                "updateStrategy",
                "revisionHistoryLimit",
                "persistentVolumeClaimRetentionPolicy",
                "minReadySeconds"),
        "",
        "is immutable in its selector, serviceName, podManagementPolicy and volumeClaimTemplates");
  }
}
