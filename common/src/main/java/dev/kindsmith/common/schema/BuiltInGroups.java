package dev.kindsmith.common.schema;

import java.util.Set;

/** The API groups that Kubernetes itself serves, for objects whose table does not say. */
final class BuiltInGroups {
  /** Other groups under k8s.io, such as the Gateway API's, are custom resources. */
  private static final Set<String> UNDER_K8S_IO =
      Set.of(
          ("admissionregistration apiextensions apiregistration authentication authorization"
                  + " certificates coordination"
                  + " discovery events flowcontrol.apiserver internal.apiserver networking node"
                  + " rbac.authorization resource scheduling storage storagemigration")
              .split(" "));

  private static final String DOMAIN = ".k8s.io";

  private BuiltInGroups() {}

  /** Whether the apiVersion is in one. A custom resource's group always has a dot. */
  static boolean include(String apiVersion) {
    String group = GroupVersionKind.groupOf(apiVersion);
    return !group.contains(".")
        || (group.endsWith(DOMAIN)
            && UNDER_K8S_IO.contains(group.substring(0, group.length() - DOMAIN.length())));
  }
}
