package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How namespaces admit objects and end. A method that is given another kind does nothing. */
final class Namespaces {
  /** Those that a new cluster has. */
  static final List<String> INITIAL =
      List.of("default", "kube-node-lease", "kube-public", "kube-system");

  private static final Set<String> PERMANENT = Set.of("default", "kube-public", "kube-system");

  private Namespaces() {}

  static void terminate(HostedKind kind, Map<String, @Nullable Object> object) {
    if (kind.isNamespace()) {
      String name = Meta.text(object, "name");
      if (PERMANENT.contains(name)) {
        throw ApiError.forbidden(kind, name, "this namespace may not be deleted");
      }
      Meta.set(object, "deletionGracePeriodSeconds", null);
      object.put("status", Map.of("phase", "Terminating"));
    }
  }

  /** Whether the object is a namespace that must be emptied before it can go. */
  static boolean awaitsEmptying(ObjectKey key, Map<String, @Nullable Object> object) {
    return key.resource().equals(HostedKind.NAMESPACES)
        && Trees.at(object, "spec", "finalizers") != null;
  }

  static ObjectKey key(String name) {
    return new ObjectKey(HostedKind.NAMESPACES, "", name);
  }

  /** Refuses a new object unless its namespace exists, and is not being deleted. */
  static void requireOpen(HostedKinds kinds, ObjectStore store, HostedKind kind, ObjectKey key) {
    if (!kind.type().isNamespaced()) {
      return;
    }
    Map<String, @Nullable Object> namespace = store.get(key(key.namespace()));
    if (namespace == null) {
      throw ApiError.notFound(kinds.namespaces(), key.namespace());
    } else if (Meta.isTerminating(namespace)) {
      String subject = "namespace " + key.namespace();
      throw ApiError.forbidden(
              kind,
              key.name(),
              "unable to create new content in " + subject + " because it is being terminated")
          .because("NamespaceTerminating", "metadata.namespace", subject + " is being terminated");
    }
  }
}
