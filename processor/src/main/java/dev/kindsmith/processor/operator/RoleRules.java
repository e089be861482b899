package dev.kindsmith.processor.operator;

import static dev.kindsmith.common.value.Trees.present;

import dev.kindsmith.common.yaml.JsonText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The rules of an operator's roles: one for each resource, in an order that depends on nothing
 * else.
 */
public final class RoleRules {
  /** Where a rule must hold. */
  enum Reach {
    OWN_NAMESPACE,
    /** The namespaces that the operator watches, which are all of them unless it says otherwise. */
    WATCHED_NAMESPACES,
    CLUSTER
  }

  /** The verbs of requests, in their usual order, and those that admission plugins ask about. */
  static final List<String> VERBS =
      List.of(
          "get",
          "list",
          "watch",
          "create",
          "update",
          "patch",
          "delete",
          "deletecollection",
          "bind",
          "escalate",
          "impersonate",
          "use",
          "approve",
          "sign",
          "attest",
          "*");

  private record Target(String group, String resource, List<String> names) {}

  private static final Comparator<Target> ORDER =
      Comparator.comparing(Target::group)
          .thenComparing(Target::resource)
          .thenComparing(target -> JsonText.write(target.names()));

  private final boolean ownNamespaceOnly;
  private final Map<Target, Set<String>> inNamespace = new TreeMap<>(ORDER);
  private final Map<Target, Set<String>> inCluster = new TreeMap<>(ORDER);

  RoleRules(boolean ownNamespaceOnly) {
    this.ownNamespaceOnly = ownNamespaceOnly;
  }

  /** A patch of the primary itself adds and releases finalizers. */
  void addPrimary(UsedKind kind) {
    add(kind, "", List.of(), List.of("get", "list", "watch", "patch"));
    if (kind.type().serving().hasStatusSubresource()) {
      add(kind, "status", List.of(), List.of("patch"));
    }
    // Events about a cluster-scoped object go to the namespace "default".
    add(reachOf(kind), new Target("", "events", List.of()), List.of("create", "patch"));
    // The SDK refuses to start without update, and fabric8 renews the lease with a patch.
    add(
        Reach.OWN_NAMESPACE,
        new Target("coordination.k8s.io", "leases", List.of()),
        List.of("get", "create", "update", "patch"));
  }

  /** A controller reference blocks its owner's deletion, which some clusters ask a right for. */
  void addOwned(UsedKind kind, @Nullable UsedKind primary) {
    add(kind, "", List.of(), List.of("get", "list", "watch", "create", "patch", "delete"));
    if (primary != null && (kind.isNamespaced() || !primary.isNamespaced())) {
      add(primary, "finalizers", List.of(), List.of("update"));
    }
  }

  void addReferenced(UsedKind kind) {
    add(kind, "", List.of(), List.of("get", "list", "watch"));
  }

  void addCrdLookup(String crdName) {
    add(
        Reach.CLUSTER,
        new Target(
            "apiextensions.k8s.io",
            "customresourcedefinitions",
            crdName.isEmpty() ? List.of() : List.of(crdName)),
        List.of("get"));
  }

  void add(UsedKind kind, String subresource, List<String> names, List<String> verbs) {
    String resource = subresource.isEmpty() ? kind.plural() : kind.plural() + "/" + subresource;
    add(
        reachOf(kind),
        new Target(kind.group(), resource, List.copyOf(new TreeSet<>(names))),
        verbs);
  }

  private static Reach reachOf(UsedKind kind) {
    return kind.isNamespaced() ? Reach.WATCHED_NAMESPACES : Reach.CLUSTER;
  }

  private void add(Reach reach, Target target, List<String> verbs) {
    boolean isLocal =
        reach == Reach.OWN_NAMESPACE || (reach == Reach.WATCHED_NAMESPACES && ownNamespaceOnly);
    (isLocal ? inNamespace : inCluster)
        .computeIfAbsent(target, absent -> new HashSet<>())
        .addAll(verbs);
  }

  List<Object> ofRole() {
    return rules(inNamespace);
  }

  List<Object> ofClusterRole() {
    return rules(inCluster);
  }

  private static List<Object> rules(Map<Target, Set<String>> verbsByTarget) {
    List<Object> rules = new ArrayList<>();
    verbsByTarget.forEach(
        (target, verbs) ->
            rules.add(
                present(
                    "apiGroups", List.of(target.group()),
                    "resources", List.of(target.resource()),
                    "resourceNames", target.names().isEmpty() ? null : target.names(),
                    "verbs", VERBS.stream().filter(verbs::contains).toList())));
    return rules;
  }
}
