package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;

/** The documents that are read and written. */
public enum Workload {
  PODS_500("500 pods"),
  PODS_5000("5,000 pods"),
  PODS_INDENTED("500 pods, indented"),
  HTTP_ROUTES("2,500 HTTPRoutes"),
  DEPLOYMENT("one Deployment"),
  CUSTOM_RESOURCE("one custom resource");

  final String label;

  Workload(String label) {
    this.label = label;
  }

  byte[] json() {
    byte[] compact =
        K8sJson.write(
            switch (this) {
              case HTTP_ROUTES -> SampleHttpRoutes.list(2500);
              case PODS_500, PODS_INDENTED -> new SampleCluster(500).podList();
              case PODS_5000 -> new SampleCluster(5000).podList();
              case DEPLOYMENT -> new SampleCluster(1).deployment();
              case CUSTOM_RESOURCE -> SampleRoute.json();
            });
    return this == PODS_INDENTED ? SampleJson.indented(compact) : compact;
  }
}
