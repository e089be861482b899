package dev.kindsmith.testing.internal.kinds;

import java.util.List;
import java.util.Map;
import java.util.Set;

/** Ways in which built-in kinds differ from each other, and that no schema tells. */
public enum BuiltInTrait {
  /** It has a scale subresource. */
  SCALES("deployments.apps replicasets.apps statefulsets.apps replicationcontrollers"),

  /** It has a generation, as every custom resource does. */
  COUNTS_GENERATIONS(
      """
      pods podtemplates replicationcontrollers daemonsets.apps deployments.apps replicasets.apps
      statefulsets.apps batch policy admissionregistration.k8s.io apiextensions.k8s.io
      discovery.k8s.io flowcontrol.apiserver.k8s.io scheduling.k8s.io ingresses.networking.k8s.io
      ingressclasses.networking.k8s.io networkpolicies.networking.k8s.io
      deviceclasses.resource.k8s.io resourceslices.resource.k8s.io"""),

  /** A replace creates it if it is missing. */
  CREATED_BY_REPLACE(
      """
      endpoints events limitranges services events.k8s.io coordination.k8s.io node.k8s.io
      rbac.authorization.k8s.io"""),

  /** A replace must name a resourceVersion, as one of a custom resource must. */
  NEEDS_VERSION(
      """
      policy admissionregistration.k8s.io apiextensions.k8s.io apiregistration.k8s.io
      coordination.k8s.io node.k8s.io csidrivers.storage.k8s.io csinodes.storage.k8s.io
      csistoragecapacities.storage.k8s.io volumeattachments.storage.k8s.io"""),

  /** A delete answers with the object, not with a Status. */
  RETURNED_BY_DELETE(
      """
      pods podtemplates services serviceaccounts persistentvolumes persistentvolumeclaims
      resourcequotas apiextensions.k8s.io storage.k8s.io resource.k8s.io"""),

  /** A delete leaves what it owns, unless it names a propagation policy. */
  ORPHANS("jobs.batch replicationcontrollers"),

  /** It is created with the status that was sent. */
  CREATED_WITH_STATUS("nodes"),

  /** A server computes its answer, and stores nothing. */
  COMPUTED("bindings componentstatuses authentication.k8s.io authorization.k8s.io");

  private static final Map<String, String> SELECTABLE_FIELDS =
      Map.of(
          "pods",
          "spec.nodeName spec.restartPolicy spec.schedulerName spec.serviceAccountName"
              + " spec.hostNetwork status.phase status.podIP status.nominatedNodeName",
          "events",
          "involvedObject.kind involvedObject.namespace involvedObject.name involvedObject.uid"
              + " involvedObject.apiVersion involvedObject.resourceVersion"
              + " involvedObject.fieldPath reason reportingComponent source type",
          "events.events.k8s.io",
          "regarding.kind regarding.namespace regarding.name regarding.uid regarding.apiVersion"
              + " regarding.resourceVersion regarding.fieldPath reason reportingController type",
          "secrets",
          "type",
          "services",
          "spec.clusterIP spec.type",
          "namespaces",
          "status.phase",
          "nodes",
          "spec.unschedulable",
          "replicationcontrollers",
          "status.replicas",
          "jobs.batch",
          "status.successful",
          "certificatesigningrequests.certificates.k8s.io",
          "spec.signerName");

  /** Resources, and groups all of whose resources have the trait. */
  @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
  private final Set<String> holders;

  BuiltInTrait(String holders) {
    this.holders = Set.of(holders.split("\\s+", -1));
  }

  /** Whether the kind is built in, and has this trait. */
  public boolean holdsFor(HostedKind kind) {
    return kind.isBuiltIn()
        && (holders.contains(kind.resource()) || holders.contains(kind.type().group()));
  }

  /** What a field selector may name in a built-in kind, beside the name and the namespace. */
  public static List<String> selectableFields(HostedKind kind) {
    String fields = SELECTABLE_FIELDS.get(kind.resource());
    return fields == null ? List.of() : List.of(fields.split(" ", -1));
  }
}
