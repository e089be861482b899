package dev.kindsmith.benchmarks;

import dev.kindsmith.K8sJson;

/** The documents that are read and written. */
public enum Workload {
  PODS_500("500 pods"),
  PODS_5000("5,000 pods"),
  DEPLOYMENT("one Deployment"),
  CUSTOM_RESOURCE("one custom resource");

  final String label;

  Workload(String label) {
    this.label = label;
  }

  byte[] json() {
    return K8sJson.write(
        switch (this) {
          case PODS_500 -> new SampleCluster(500).podList();
          case PODS_5000 -> new SampleCluster(5000).podList();
          case DEPLOYMENT -> new SampleCluster(1).deployment();
          case CUSTOM_RESOURCE -> SampleRoute.json();
        });
  }
}
