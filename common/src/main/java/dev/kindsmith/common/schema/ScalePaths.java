package dev.kindsmith.common.schema;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The fields behind a custom resource's scale subresource, such as {@code .spec.replicas}.
 *
 * @param labelSelector empty if there is none
 */
public record ScalePaths(String specReplicas, String statusReplicas, String labelSelector) {
  static ScalePaths of(Settings scale) {
    return new ScalePaths(
        scale.text("specReplicas", ".spec.replicas"),
        scale.text("statusReplicas", ".status.replicas"),
        scale.text("labelSelector"));
  }

  /** The paths under their names in a CRD. */
  public Map<String, String> asInCrd() {
    Map<String, String> paths = new LinkedHashMap<>();
    paths.put("specReplicasPath", specReplicas);
    paths.put("statusReplicasPath", statusReplicas);
    if (!labelSelector.isEmpty()) {
      paths.put("labelSelectorPath", labelSelector);
    }
    return paths;
  }
}
