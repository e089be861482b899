package dev.kindsmith.testing.internal.api;

import dev.kindsmith.ResourceType;
import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiCall;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import dev.kindsmith.testing.internal.store.ObjectKey;
import dev.kindsmith.testing.internal.store.ObjectStore;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The CRDs of the served kinds. Kinds come from registries, so installing a CRD changes nothing.
 * One for a kind that is served is accepted all the same, since a test may share its setup with one
 * on a real cluster. Until then a client that asks finds one that stands in for it.
 */
final class ServedCrds {
  private static final String RESOURCE = "customresourcedefinitions.apiextensions.k8s.io";

  private final HostedKinds kinds;
  private final ObjectStore store;
  private final Seeding seeding;
  private final Set<ObjectKey> standIns = new HashSet<>();
  private boolean hasBeenAsked;

  ServedCrds(HostedKinds kinds, ObjectStore store, Seeding seeding) {
    this.kinds = kinds;
    this.store = store;
    this.seeding = seeding;
  }

  /**
   * Before a request for CRDs, makes sure that each kind has one, or makes way for the one that it
   * brings.
   */
  void prepareFor(ApiCall call) {
    if (!call.kind().resource().equals(RESOURCE)) {
      return;
    }
    if (call.verb() == ApiVerb.CREATE || call.verb() == ApiVerb.APPLY) {
      ObjectKey key = call.kind().key("", call.objectName());
      if (!call.isDryRun() && standIns.remove(key) && store.get(key) != null) {
        store.remove(key);
      }
    } else if (!hasBeenAsked) {
      hasBeenAsked = true;
      kinds.all().stream()
          .filter(kind -> !kind.isBuiltIn())
          .collect(Collectors.groupingBy(HostedKind::resource))
          .forEach(
              (name, versions) -> {
                ObjectKey key = call.kind().key("", name);
                if (store.get(key) == null) {
                  seeding.seed(
                      Objects.requireNonNullElseGet(
                          versions.get(0).generatedCrd(), () -> outline(versions)));
                  standIns.add(key);
                }
              });
    }
  }

  /** For a kind whose CRD javac did not write: its names and versions, with no schemas. */
  private static Map<String, @Nullable Object> outline(List<HostedKind> versions) {
    ResourceType<?> type = versions.get(0).type();
    HostedKind storage =
        versions.stream()
            .filter(kind -> kind.shape().serving().storage())
            .findFirst()
            .orElse(versions.get(0));
    Object schema =
        Map.of(
            "openAPIV3Schema",
            Map.of("type", "object", "x-kubernetes-preserve-unknown-fields", true));
    List<?> entries =
        versions.stream()
            .map(
                kind ->
                    Bodies.present(
                        "name",
                        kind.type().version(),
                        "served",
                        true,
                        "storage",
                        kind.equals(storage),
                        "schema",
                        schema,
                        "subresources",
                        kind.hasStatus() ? Map.of("status", Map.of()) : null))
            .toList();
    Object names =
        Bodies.present(
            "kind",
            type.kind(),
            "listKind",
            type.kind() + "List",
            "plural",
            type.plural(),
            "singular",
            type.kind().toLowerCase(Locale.ROOT));
    return Bodies.present(
        "apiVersion",
        "apiextensions.k8s.io/v1",
        "kind",
        "CustomResourceDefinition",
        "metadata",
        Map.of("name", versions.get(0).resource()),
        "spec",
        Bodies.present(
            "group",
            type.group(),
            "scope",
            type.isNamespaced() ? "Namespaced" : "Cluster",
            "names",
            names,
            "versions",
            entries));
  }

  /** Marks a new CRD as established, or refuses it. Any other object is left alone. */
  static void establish(
      HostedKinds kinds, HostedKind kind, Map<String, @Nullable Object> object, Instant now) {
    if (!kind.resource().equals(RESOURCE)) {
      return;
    }
    String name = Meta.text(object, "name");
    if (kinds.all().stream().noneMatch(served -> served.resource().equals(name))) {
      throw ApiError.unsupported(
          "new kinds from a CRD. Put a class for " + name + " in one of its registries");
    }
    List<?> conditions =
        Stream.of("NamesAccepted", "Established")
            .map(
                type ->
                    Map.of("type", type, "status", "True", "lastTransitionTime", Bodies.time(now)))
            .toList();
    object.put(
        "status",
        Bodies.present(
            "conditions", conditions, "acceptedNames", Trees.at(object, "spec", "names")));
  }
}
