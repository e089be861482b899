package dev.kindsmith.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.Defaults;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Validation;
import dev.kindsmith.common.schema.SchemaCursor;
import dev.kindsmith.common.value.Canonical;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.value.ValuePath;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.internal.patch.JsonDiff;
import dev.kindsmith.internal.patch.Nulls;
import dev.kindsmith.tests.support.Cluster;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Tallies how the offline answers for objects of built-in kinds compare with a real server's. */
final class ServerComparison {
  /** The kinds that have a server's own rules. Any other must only never be refused wrongly. */
  static final Set<String> RULED =
      Set.of(
          ("Pod PodTemplate Deployment StatefulSet DaemonSet ReplicaSet Job CronJob Service Ingress NetworkPolicy ConfigMap Secret"
                  + " PersistentVolumeClaim ServiceAccount Role ClusterRole RoleBinding ClusterRoleBinding HorizontalPodAutoscaler PodDisruptionBudget")
              .split(" "));

  /**
   * Refusals that follow from the cluster's flags or admission plugins, and not from the object.
   */
  private static final Pattern BY_SETTINGS =
      Pattern.compile(
          "cluster policy|range of valid|valid range|already allocated|failed to allocate|not configured|when serviceAccountName is not set");

  final List<String> wronglyRefused = new ArrayList<>();
  final List<String> missed = new ArrayList<>();
  final List<String> otherDefaults = new ArrayList<>();
  int taken;
  int refused;
  int defaulted;

  /**
   * @param before null for a create
   */
  void add(String label, K8sObject before, K8sObject object, Cluster.Response answer) {
    Validation ours =
        before == null ? Validation.check(object) : Validation.checkUpdate(before, object);
    if (answer.isOk()) {
      taken++;
      if (!ours.isValid()) {
        wronglyRefused.add(label + " => " + ours);
      } else if (before == null && RULED.contains(object.kind())) {
        compareDefaults(label, object, K8sJson.read(answer.body(), object.getClass()));
      }
    } else if (answer.code() == 422 && RULED.contains(object.kind())) {
      Map<String, String> causes = new TreeMap<>();
      for (JsonNode cause : answer.json().at("/details/causes")) {
        if (!BY_SETTINGS.matcher(cause.path("message").asText()).find()) {
          causes.put(
              ValuePath.parseOrKey(cause.path("field").asText()).toString(),
              cause.path("message").asText());
        }
      }
      refused += causes.isEmpty() ? 0 : 1;
      if (!causes.isEmpty()
          && ours.violations().stream().noneMatch(found -> causes.containsKey(found.path()))) {
        missed.add(label + " => " + ours + " <> " + causes);
      }
    }
  }

  private void compareDefaults(String label, K8sObject sent, K8sObject stored) {
    defaulted++;
    Map<String, Object> expected = comparable(stored);
    Map<String, Object> found = comparable(Defaults.apply(sent));
    if (!Canonical.same(expected, found)) {
      otherDefaults.add(
          label + " => " + JsonText.write(JsonDiff.of(found, expected, SchemaCursor.UNKNOWN)));
    }
  }

  /** The object without what a cluster allocates or an admission plugin adds. */
  private static Map<String, Object> comparable(K8sObject object) {
    Map<String, Object> tree =
        Trees.object(
            Nulls.filter(
                object.asMap(), SchemaCursor.UNKNOWN, ValuePath.TOP, (place, path) -> false));
    Map<String, Object> spec = Trees.object(tree.get("spec"));
    tree.remove("status");
    Trees.object(tree.get("metadata")).keySet().retainAll(Set.of("labels", "annotations"));
    switch (object.kind()) {
      case "Pod" -> {
        spec.keySet().removeAll(Set.of("priority", "preemptionPolicy"));
        Trees.array(spec.get("tolerations"))
            .removeIf(
                item ->
                    String.valueOf(Trees.at(item, "key"))
                        .matches("node.kubernetes.io/(not-ready|unreachable)"));
        spec.remove("tolerations", List.of());
      }
      case "Service" -> {
        spec.keySet()
            .removeAll(
                Set.of(
                    "clusterIP",
                    "clusterIPs",
                    "ipFamilies",
                    "ipFamilyPolicy",
                    "healthCheckNodePort"));
        Trees.array(spec.get("ports")).forEach(port -> Trees.object(port).remove("nodePort"));
      }
      case "Job" -> {
        spec.remove("selector");
        for (Object metadata :
            Arrays.asList(tree.get("metadata"), Trees.at(spec, "template", "metadata"))) {
          Trees.object(Trees.at(metadata, "labels"))
              .keySet()
              .removeIf(key -> key.matches(".*(controller-uid|job-name)"));
          Trees.object(metadata).remove("labels", Map.of());
        }
      }
      default -> {}
    }
    return tree;
  }

  @Override
  public String toString() {
    return "%d taken, %d wrongly refused; %d refused, %d missed; %d defaulted, %d otherwise"
        .formatted(
            taken, wronglyRefused.size(), refused, missed.size(), defaulted, otherDefaults.size());
  }
}
