package dev.kindsmith.internal.server.builtin;

import dev.kindsmith.common.text.LabelSyntax;
import dev.kindsmith.internal.server.builtin.Relations.Stage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The relations within tolerations, affinities and selectors. */
final class SchedulingRules {

  private SchedulingRules() {}

  static void addTo(Relations all) {
    all.add(Stage.CHECK, "Toleration", SchedulingRules::checkToleration);
    all.add(Stage.CHECK, "NodeSelectorTerm", SchedulingRules::checkNodeTerm);
    all.add(Stage.CHECK, "NodeSelectorRequirement", SchedulingRules::checkValues);
    all.add(
        Stage.CHECK,
        "NodeSelector",
        selector ->
            selector
                .items("nodeSelectorTerms")
                .forEach(
                    term ->
                        term.items("matchExpressions")
                            .forEach(
                                requirement ->
                                    requirement
                                        .items("values")
                                        .forEach(
                                            value ->
                                                value.checkFormat("", TextFormat.LABEL_VALUE)))));
    all.add(
        Stage.CHECK, "PodAffinityTerm TopologySpreadConstraint", SchedulingRules::checkLabelKeys);
    all.add(
        Stage.CHECK,
        "TopologySpreadConstraint",
        spread ->
            spread.invalidIf(
                spread.has("minDomains") && !spread.is("whenUnsatisfiable", "DoNotSchedule"),
                "minDomains",
                "needs whenUnsatisfiable to be DoNotSchedule"));
  }

  /** A server reports a bad value at the operator. */
  private static void checkToleration(Part toleration) {
    boolean isExists = toleration.is("operator", "Exists");
    toleration.invalidIf(
        !toleration.has("key") && !isExists, "operator", "must be Exists when there is no key");
    toleration.invalidIf(
        isExists && toleration.has("value"),
        "operator",
        "must not be Exists when there is a value");
    toleration.invalidIf(
        toleration.is("operator", "", "Equal")
            && LabelSyntax.valueProblem(toleration.text("value")) != null,
        "operator",
        "needs a value that a label could have");
    toleration.invalidIf(
        toleration.has("tolerationSeconds") && !toleration.is("effect", "NoExecute"),
        "effect",
        "must be NoExecute when tolerationSeconds is set");
  }

  /** Checks the number of values in a requirement of a node selector or a label selector. */
  static void checkValues(Part requirement) {
    int count = requirement.list("values").size();
    requirement.requiredIf(
        count == 0 && requirement.is("operator", "In", "NotIn"),
        "values",
        "is required for the operators In and NotIn");
    requirement.forbiddenIf(
        count > 0 && requirement.is("operator", "Exists", "DoesNotExist"),
        "values",
        "must be empty for the operators Exists and DoesNotExist");
    requirement.requiredIf(
        count != 1 && requirement.is("operator", "Gt", "Lt"),
        "values",
        "must have one item for the operators Gt and Lt");
  }

  private static void checkNodeTerm(Part term) {
    for (Part field : term.items("matchFields")) {
      field.checkOneOf("key", "metadata.name");
      field.checkOneOf("operator", "In", "NotIn");
      field.requiredIf(field.list("values").size() != 1, "values", "must have one item");
      field.items("values").forEach(value -> value.checkFormat("", TextFormat.SUBDOMAIN));
    }
  }

  private static void checkLabelKeys(Part term) {
    for (String field : List.of("matchLabelKeys", "mismatchLabelKeys")) {
      term.forbiddenIf(
          term.has(field) && !term.has("labelSelector"), field, "needs a labelSelector");
    }
    for (Part key : term.items("matchLabelKeys")) {
      key.invalidIf(
          term.list("mismatchLabelKeys").contains(key.value()),
          "",
          "must not be in mismatchLabelKeys too");
      // A pod's selector has gained one requirement for the key by now, so only a second is a
      // mistake.
      long uses =
          term.items("labelSelector.matchExpressions").stream()
                  .filter(requirement -> requirement.is("key", key.text("")))
                  .count()
              + (term.map("labelSelector.matchLabels").containsKey(key.text("")) ? 1 : 0);
      key.reportedAt(term.path().then(key.path().last()))
          .invalidIf(uses > 1, "", "has a key in matchLabelKeys that is in labelSelector too");
    }
  }

  /**
   * A new pod's selectors gain a requirement for each of its own labels that their label keys name.
   */
  static void mergeLabelKeys(Part pod) {
    List<Part> terms = pod.items("spec.topologySpreadConstraints");
    for (Part affinity :
        List.of(pod.at("spec.affinity.podAffinity"), pod.at("spec.affinity.podAntiAffinity"))) {
      terms.addAll(affinity.items("requiredDuringSchedulingIgnoredDuringExecution"));
      affinity
          .items("preferredDuringSchedulingIgnoredDuringExecution")
          .forEach(weighted -> terms.add(weighted.at("podAffinityTerm")));
    }
    for (Part term : terms) {
      List<@Nullable Object> given = term.list("labelSelector.matchExpressions");
      List<@Nullable Object> requirements = new ArrayList<>(given);
      for (Part key : term.items("matchLabelKeys", "mismatchLabelKeys")) {
        Object label = pod.map("metadata.labels").get(key.text(""));
        String operator =
            Objects.requireNonNull(key.path().parent()).last().equals("matchLabelKeys")
                ? "In"
                : "NotIn";
        if (label != null && term.has("labelSelector")) {
          Map<String, Object> requirement =
              new TreeMap<>(
                  Map.of("key", key.text(""), "operator", operator, "values", List.of(label)));
          // Defaults.apply may be given its own result.
          if (!given.contains(requirement)) {
            requirements.add(requirement);
          }
          term.set("labelSelector.matchExpressions", requirements);
        }
      }
    }
  }

  /**
   * While a pod has scheduling gates, its required node terms may only gain requirements at their
   * ends.
   */
  static void checkNarrowing(Part terms) {
    int before = terms.old().list("").size();
    terms.invalidIf(
        before > 0 && before != terms.list("").size(), "", "is immutable in its number of items");
    for (Part term : before == terms.list("").size() ? terms.items("") : List.<Part>of()) {
      for (String field : List.of("matchExpressions", "matchFields")) {
        term.invalidIf(
            Collections.indexOfSubList(term.list(field), term.old().list(field)) != 0,
            "",
            "may only gain requirements");
      }
    }
  }

  /** Whether a label selector picks these labels. */
  static boolean selects(Part selector, Map<String, @Nullable Object> labels) {
    return labels.entrySet().containsAll(selector.map("matchLabels").entrySet())
        && selector.items("matchExpressions").stream()
            .allMatch(
                requirement -> {
                  Object label = labels.get(requirement.text("key"));
                  boolean isFound =
                      requirement.is("operator", "In", "NotIn")
                          ? requirement.list("values").contains(label)
                          : label != null;
                  return isFound == requirement.is("operator", "In", "Exists");
                });
  }
}
