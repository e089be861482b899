package dev.kindsmith.example.operator;

import dev.kindsmith.annotation.K8sOutput;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.meta.v1.LabelSelector;
import java.util.List;
import java.util.Optional;

/** As much of the Prometheus operator's kind as this operator writes. */
@K8sResource(group = "monitoring.coreos.com", version = "v1")
interface PodMonitorDef {
  PodMonitorSpecDef spec();

  /** Which pods to scrape, and where. */
  @K8sOutput
  interface PodMonitorSpecDef {
    LabelSelector selector();

    List<MetricsEndpointDef> podMetricsEndpoints();
  }

  /** A port of a pod, by its name. */
  @K8sOutput
  interface MetricsEndpointDef {
    Optional<String> port();
  }
}
