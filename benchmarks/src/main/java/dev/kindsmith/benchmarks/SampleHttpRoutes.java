package dev.kindsmith.benchmarks;

import static dev.kindsmith.benchmarks.SampleJson.object;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gateway API routes as a server lists them: defaulted, with a status, and with sorted keys. */
final class SampleHttpRoutes {
  private static final String GROUP = "gateway.networking.k8s.io";
  private static final String API_VERSION = GROUP + "/v1";

  private SampleHttpRoutes() {}

  static Object list(int count) {
    Random random = new Random(count);
    List<Object> items = IntStream.range(0, count).mapToObj(i -> route(i, random)).toList();
    return Objects.requireNonNull(
        SampleJson.sorted(
            object(
                "apiVersion",
                API_VERSION,
                "kind",
                "HTTPRouteList",
                "metadata",
                object("resourceVersion", "990000"),
                "items",
                items)));
  }

  private static Object route(int number, Random random) {
    String name = "shop-" + number;
    String time = Instant.ofEpochSecond(1_750_000_000L + random.nextInt(9_000_000)).toString();
    Object parent =
        object(
            "group",
            GROUP,
            "kind",
            "Gateway",
            "name",
            "edge-" + number % 3,
            "namespace",
            number % 2 == 0 ? "gateways" : "edge");
    Object spec =
        object(
            "parentRefs",
            List.of(parent),
            "hostnames",
            List.of(name + ".example.com"),
            "rules",
            IntStream.rangeClosed(0, random.nextInt(3))
                .mapToObj(i -> rule(name, i, random))
                .toList());
    List<Object> conditions =
        Stream.of("Accepted", "ResolvedRefs")
            .<Object>map(
                type ->
                    object(
                        "type",
                        type,
                        "status",
                        "True",
                        "reason",
                        type,
                        "message",
                        "The route is in use",
                        "observedGeneration",
                        1,
                        "lastTransitionTime",
                        time))
            .toList();
    Object status =
        object(
            "parents",
            List.of(
                object(
                    "parentRef",
                    parent,
                    "controllerName",
                    "example.com/edge",
                    "conditions",
                    conditions)));
    Object metadata =
        object(
            "name",
            name,
            "namespace",
            "team-" + number % 40,
            "uid",
            new UUID(random.nextLong(), random.nextLong()).toString(),
            "resourceVersion",
            Integer.toString(700_000 + number),
            "generation",
            1,
            "creationTimestamp",
            time,
            "managedFields",
            List.of(
                SampleJson.managed("kubectl", API_VERSION, time, Map.of("spec", spec)),
                SampleJson.managed("edge", API_VERSION, time, Map.of("status", status))));
    return object(
        "apiVersion",
        API_VERSION,
        "kind",
        "HTTPRoute",
        "metadata",
        metadata,
        "spec",
        spec,
        "status",
        status);
  }

  /** Rules differ in which fields they have, as real ones do. */
  private static Object rule(String service, int number, Random random) {
    Map<String, @Nullable Object> match =
        object("path", object("type", "PathPrefix", "value", "/api/v" + number));
    if (random.nextInt(3) == 0) {
      match.put("headers", List.of(object("type", "Exact", "name", "x-stage", "value", "canary")));
    }
    if (random.nextInt(4) == 0) {
      match.put("method", "GET");
    }
    Map<String, @Nullable Object> rule =
        object(
            "matches",
            List.of(match),
            "backendRefs",
            IntStream.rangeClosed(0, random.nextInt(2))
                .mapToObj(
                    i ->
                        object(
                            "group",
                            "",
                            "kind",
                            "Service",
                            "name",
                            service + "-v" + i,
                            "port",
                            8080,
                            "weight",
                            1 + 9 * i))
                .toList());
    if (random.nextInt(3) == 0) {
      rule.put(
          "filters",
          List.of(
              object(
                  "type",
                  "RequestHeaderModifier",
                  "requestHeaderModifier",
                  object("add", List.of(object("name", "x-route", "value", service))))));
    }
    return rule;
  }
}
