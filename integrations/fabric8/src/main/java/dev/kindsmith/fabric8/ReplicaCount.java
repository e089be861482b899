package dev.kindsmith.fabric8;

import dev.kindsmith.JsonValue;
import dev.kindsmith.K8sJson;
import org.jspecify.annotations.Nullable;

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
    Object status = Decoder.member(scale, "status");
    return new ReplicaCount(
        replicas(Decoder.member(scale, "spec")),
        replicas(status),
        Decoder.member(status, "selector") instanceof String text ? text : "");
  }

  /** A server leaves out a count of zero. */
  private static int replicas(@Nullable Object part) {
    return Decoder.member(part, "replicas") instanceof Number count ? count.intValue() : 0;
  }
}
