package dev.kindsmith.testing.internal.api;

import dev.kindsmith.common.value.Trees;
import dev.kindsmith.internal.server.Meta;
import dev.kindsmith.testing.internal.kinds.HostedKind;
import dev.kindsmith.testing.internal.kinds.HostedKinds;
import dev.kindsmith.testing.internal.request.ApiError;
import dev.kindsmith.testing.internal.request.Bodies;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Kinds come from registries, so installing a CRD changes nothing. One for a kind that is served is
 * accepted all the same, since a test may share its setup with one on a real cluster.
 */
final class CrdInstalls {
  private CrdInstalls() {}

  /** Marks a new CRD as established, or refuses it. Any other object is left alone. */
  static void establish(
      HostedKinds kinds, HostedKind kind, Map<String, @Nullable Object> object, Instant now) {
    if (!kind.resource().equals("customresourcedefinitions.apiextensions.k8s.io")) {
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
