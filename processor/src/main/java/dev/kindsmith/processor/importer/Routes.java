package dev.kindsmith.processor.importer;

import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.processor.model.ResourceBasics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an OpenAPI document's paths say about its kinds: plural, scope and subresources. */
final class Routes {
  private static final Pattern RESOURCE_URL =
      Pattern.compile(
          "/(?:api|apis/[^/]+)/[^/]+(?<namespace>/namespaces/\\{namespace})?"
              + "/(?<plural>[^/{]+)(?:/\\{name}(?:/(?<subresource>[^/{]+))?)?");

  private record Route(boolean namespaced, String plural, String subresource, String method) {}

  private final Map<KindName, List<Route>> routes = new HashMap<>();

  void add(Node paths) {
    paths
        .entries()
        .forEach(
            (url, operations) -> {
              Matcher match = RESOURCE_URL.matcher(url);
              if (match.matches() && !match.group("plural").equals("watch")) {
                operations.entries().forEach((method, operation) -> add(match, method, operation));
              }
            });
  }

  private void add(Matcher url, String method, Node operation) {
    for (KindName kind : KindName.listedIn(operation)) {
      routes
          .computeIfAbsent(kind, unused -> new ArrayList<>())
          .add(
              new Route(
                  url.group("namespace") != null,
                  url.group("plural"),
                  Objects.requireNonNullElse(url.group("subresource"), ""),
                  method));
    }
  }

  /** A kind without paths is taken to be namespaced, with the English plural. */
  Facets facets(KindName kind) {
    List<Route> known = routes.getOrDefault(kind, List.of());
    String plural =
        known.stream()
            .filter(route -> route.subresource.isEmpty())
            .map(Route::plural)
            .findFirst()
            .orElseGet(() -> ResourceBasics.pluralOf(kind.kind()));
    boolean namespaced = known.isEmpty() || known.stream().anyMatch(Route::namespaced);
    return ResourceBasics.facets(kind.group(), kind.version(), kind.kind(), plural, namespaced);
  }

  /** Status is the server's, unless the kind can be replaced and has no status subresource. */
  boolean hasReadOnlyStatus(KindName kind) {
    List<Route> known = routes.getOrDefault(kind, List.of());
    return known.stream().anyMatch(route -> route.subresource.equals("status"))
        || known.stream()
            .noneMatch(route -> route.subresource.isEmpty() && route.method.equals("put"));
  }
}
