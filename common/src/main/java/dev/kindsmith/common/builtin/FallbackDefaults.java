package dev.kindsmith.common.builtin;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.common.yaml.JsonText;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a server fills in inside atomic values, for built-in kinds whose tables do not name their
 * minor: those of 1.0.0's API jar, declared ones and those from a server's OpenAPI document. This
 * list is closed. A ready-made class has such facts in its own table.
 */
public final class FallbackDefaults {

  /**
   * What a server fills in inside atomic values, by the names of the enclosing field and the field.
   * Ownership stops at an atomic value, so it cannot tell these from fields that an intent dropped.
   */
  private static final Map<String, @Nullable Object> DEFAULTS =
      Trees.object(
          JsonText.read(
              """
                  {"fieldRef.apiVersion": "v1",
                   "resourceFieldRef.divisor": "0",
                   "serviceAccountToken.expirationSeconds": 3600,
                   "ports.protocol": "TCP",
                   "ports.name": "",
                   "endpoints.conditions": {},
                   "subjects.apiGroup": "rbac.authorization.k8s.io",
                   "roleRef.apiGroup": "rbac.authorization.k8s.io",
                   "volumeClaimTemplates.apiVersion": "v1",
                   "volumeClaimTemplates.kind": "PersistentVolumeClaim",
                   "volumeClaimTemplates.status": {"phase": "Pending"},
                   "spec.volumeMode": "Filesystem",
                   "onPodConditions.status": "True",
                   "rules.scope": "*",
                   "resourceRules.scope": "*",
                   "excludeResourceRules.scope": "*",
                   "matchConstraints.matchPolicy": "Equivalent",
                   "matchConstraints.namespaceSelector": {},
                   "matchConstraints.objectSelector": {},
                   "matchResources.matchPolicy": "Equivalent",
                   "matchResources.namespaceSelector": {},
                   "matchResources.objectSelector": {},
                   "exactly.allocationMode": "ExactCount",
                   "exactly.count": 1,
                   "firstAvailable.allocationMode": "ExactCount",
                   "firstAvailable.count": 1}
                  """));

  private FallbackDefaults() {}

  /** The default of a field inside an atomic value, or null. */
  public static @Nullable Object defaultOf(String parent, String field) {
    return DEFAULTS.get(parent + "." + field);
  }
}
