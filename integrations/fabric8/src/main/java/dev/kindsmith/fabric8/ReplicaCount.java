package dev.kindsmith.fabric8;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import dev.kindsmith.common.value.Trees;

/**
 * What an object's scale subresource says.
 *
 * @param desired the replicas that the spec asks for
 * @param current the replicas that the status reports
 * @param selector the label selector of the replicas; empty if the kind names none
 */
public record ReplicaCount(int desired, int current, String selector) {
  static ReplicaCount read(byte[] json) {
    Object scale = K8sJson.read(json, JsonValue.class).toPlain();
    // A server leaves out a count of zero.
    return new ReplicaCount(
        (int) Trees.number(scale, "spec", "replicas"),
        (int) Trees.number(scale, "status", "replicas"),
        Trees.at(scale, "status", "selector") instanceof String text ? text : "");
  }
}
