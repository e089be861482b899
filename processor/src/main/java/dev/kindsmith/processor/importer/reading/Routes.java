package dev.kindsmith.processor.importer.reading;

import dev.kindsmith.common.schema.Facet;
import dev.kindsmith.common.schema.Facets;
import dev.kindsmith.common.yaml.JsonText;
import dev.kindsmith.processor.model.ResourceBasics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What an OpenAPI document's paths say about its kinds: plural, scope and subresources. */
final class Routes {
  private static final Pattern RESOURCE_URL =
      Pattern.compile(
          "/apis?/(?<api>(?<=api/)[^/]+|(?<=apis/)[^/]+/[^/]+)(?<namespace>/namespaces/\\{namespace})?"
              + "/(?<plural>[^/{]+)(?:/\\{name}(?:/(?<subresource>[^/{]+))?)?");

  private record Route(boolean namespaced, String plural, String subresource, String method) {}

  /**
   * By apiVersion and plural, since the operations of a subresource name its kind, such as Scale.
   */
  private final Map<String, Set<String>> subresources = new HashMap<>();

  private final Map<KindName, List<Route>> routes = new HashMap<>();

  void add(Node paths) {
    paths
        .entries()
        .forEach(
            (url, operations) -> {
              Matcher match = RESOURCE_URL.matcher(url);
              if (match.matches() && !match.group("plural").equals("watch")) {
                if (match.group("subresource") != null) {
                  subresources
                      .computeIfAbsent(
                          match.group("api") + "/" + match.group("plural"),
                          unused -> new TreeSet<>())
                      .add(match.group("subresource"));
                }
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
  Facets facets(KindName kind, Node schema) {
    List<Route> known = routes.getOrDefault(kind, List.of());
    String plural =
        known.stream()
            .filter(route -> route.subresource.isEmpty())
            .map(Route::plural)
            .findFirst()
            .orElseGet(() -> ResourceBasics.pluralOf(kind.kind()));
    schema.urlSegment(plural, "the plural of " + JsonText.write(kind.kind()));
    boolean namespaced = known.isEmpty() || known.stream().anyMatch(Route::namespaced);
    Facets facets =
        ResourceBasics.facets(kind.group(), kind.version(), kind.kind(), plural, namespaced);
    Map<String, Object> serving = new LinkedHashMap<>();
    if (!known.isEmpty()) {
      String api = kind.group().isEmpty() ? kind.version() : kind.group() + "/" + kind.version();
      serving.put("served", known.stream().anyMatch(route -> route.subresource.isEmpty()));
      serving.put(
          "subresources", List.copyOf(subresources.getOrDefault(api + "/" + plural, Set.of())));
    }
    Node selectable = schema.get("x-kubernetes-selectable-fields");
    if (selectable.isPresent()) {
      serving.put(
          "selectableFields",
          selectable.items().stream().map(field -> "." + field.get("fieldPath").text()).toList());
    }
    return serving.isEmpty() ? facets : facets.with(Facet.SERVING, JsonText.write(serving));
  }

  /** Status is the server's, unless the kind can be replaced and has no status subresource. */
  boolean hasReadOnlyStatus(KindName kind) {
    List<Route> known = routes.getOrDefault(kind, List.of());
    return known.stream().anyMatch(route -> route.subresource.equals("status"))
        || known.stream()
            .noneMatch(route -> route.subresource.isEmpty() && route.method.equals("put"));
  }
}
