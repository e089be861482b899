package dev.kindsmith.benchmarks;

import static dev.kindsmith.benchmarks.SampleJson.object;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A custom resource with its keys in alphabetical order, as a server returns one. */
final class SampleRoute {
  private SampleRoute() {}

  static Object json() {
    List<Object> rules = new ArrayList<>();
    for (int rule = 0; rule < 8; rule++) {
      rules.add(
          object(
              "path",
              "/api/v" + rule + "/orders",
              "method",
              rule % 3 == 0 ? "POST" : "GET",
              "timeoutSeconds",
              5 + rule,
              "headers",
              object("x-tenant", "tenant-" + rule, "x-trace", "on"),
              "backends",
              List.of(
                  object("service", "orders-" + rule, "port", 8443, "weight", 90, "tls", true),
                  object("service", "canary-" + rule, "port", 8080, "weight", 10, "tls", false))));
    }
    Object spec =
        object(
            "hosts",
            List.of("shop.example.com", "www.example.com"),
            "gateway",
            "edge",
            "rules",
            rules);
    String apiVersion = "traffic.example.com/v1";
    String time = "2025-03-04T05:06:07Z";
    Object metadata =
        object(
            "name",
            "orders",
            "namespace",
            "shop",
            "uid",
            "0b1f6c1e-52a4-4f0c-9d3b-7e41c2a9d660",
            "resourceVersion",
            "730145",
            "generation",
            2,
            "creationTimestamp",
            time,
            "managedFields",
            List.of(SampleJson.managed("kubectl", apiVersion, time, Map.of("spec", spec))));
    return Objects.requireNonNull(
        SampleJson.sorted(
            object("apiVersion", apiVersion, "kind", "Route", "metadata", metadata, "spec", spec)));
  }
}
