package dev.kindsmith.common.admit;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.ObjectType;
import dev.kindsmith.common.text.NameSyntax;
import java.util.Objects;

/**
 * What a kind asks of its objects' names. For a built-in kind that is in a server's code, so one
 * that is not listed here gets the rule that holds for all.
 *
 * @param needsQualifiedFinalizers whether a finalizer with no domain is refused, and not warned of
 */
record KindNames(NameSyntax syntax, int longest, boolean needsQualifiedFinalizers) {
  private static final int ANY_LENGTH = Integer.MAX_VALUE;

  static KindNames of(ObjectType type) {
    if (!type.serving().builtIn()) {
      return new KindNames(NameSyntax.SUBDOMAIN, ANY_LENGTH, false);
    }
    return switch (Objects.toString(type.schema().facets().get(Facet.KIND), "")) {
      case "Namespace", "StatefulSet" -> new KindNames(NameSyntax.LABEL, ANY_LENGTH, true);
      case "Service" -> new KindNames(NameSyntax.LETTER_LABEL, ANY_LENGTH, true);
      // Its jobs' names gain a suffix, and must fit in a label.
      case "CronJob" -> new KindNames(NameSyntax.SUBDOMAIN, 52, true);
      case "ConfigMap",
          "DaemonSet",
          "Deployment",
          "EndpointSlice",
          "Endpoints",
          "HorizontalPodAutoscaler",
          "Ingress",
          "IngressClass",
          "Job",
          "Lease",
          "LimitRange",
          "NetworkPolicy",
          "Node",
          "PersistentVolume",
          "PersistentVolumeClaim",
          "Pod",
          "PodTemplate",
          "PriorityClass",
          "ReplicaSet",
          "ReplicationController",
          "ResourceQuota",
          "Secret",
          "ServiceAccount",
          "StorageClass" ->
          new KindNames(NameSyntax.SUBDOMAIN, ANY_LENGTH, true);
      default -> new KindNames(NameSyntax.PATH_SEGMENT, ANY_LENGTH, false);
    };
  }
}
