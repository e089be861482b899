package dev.kindsmith.internal.patch;

import dev.kindsmith.JsonValue;
import dev.kindsmith.common.value.Trees;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What is true of the kinds that Kubernetes itself serves, and that no schema says. */
public final class BuiltIns {
  /** Other groups under k8s.io, such as the Gateway API's, are custom resources. */
  private static final Pattern API_VERSION =
      Pattern.compile(
          "([^./]*/)?[^/]*|(admissionregistration|apiextensions|apiregistration|authentication"
              + "|authorization|certificates|coordination|discovery|events|flowcontrol\\.apiserver"
              + "|internal\\.apiserver|networking|node|rbac\\.authorization|resource|scheduling"
              + "|storage|storagemigration)\\.k8s\\.io/.*");

  /**
   * What a server fills in inside atomic values, by the names of the enclosing field and the field.
   * Ownership stops at an atomic value, so it cannot tell these from fields that an intent dropped.
   */
  private static final Map<String, @Nullable Object> DEFAULTS =
      Trees.object(
          JsonValue.parse(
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
                  """)
              .toPlain());

  private BuiltIns() {}

  /** Whether Kubernetes itself serves the group. A custom resource's group always has a dot. */
  public static boolean includes(String apiVersion) {
    return API_VERSION.matcher(apiVersion).matches();
  }

  /** The default of a field inside an atomic value, or null. */
  public static @Nullable Object defaultOf(String parent, String field) {
    return DEFAULTS.get(parent + "." + field);
  }

  /**
   * Gives a Secret the {@code stringData} that would yield its {@code data}, which is all it has.
   */
  public static void restoreStringData(Map<String, @Nullable Object> object) {
    if (!"v1".equals(object.get("apiVersion")) || !"Secret".equals(object.get("kind"))) {
      return;
    }
    Map<String, @Nullable Object> texts = new LinkedHashMap<>();
    for (Map.Entry<String, @Nullable Object> entry : Trees.object(object.get("data")).entrySet()) {
      byte[] bytes = Base64.getMimeDecoder().decode(Objects.toString(entry.getValue(), ""));
      String text = new String(bytes, StandardCharsets.UTF_8);
      if (Arrays.equals(bytes, text.getBytes(StandardCharsets.UTF_8))) {
        texts.put(entry.getKey(), text);
      }
    }
    object.putIfAbsent("stringData", texts);
  }
}
