package dev.kindsmith.example.operator;

import dev.kindsmith.josdk.OwnedResource;
import io.javaoperatorsdk.operator.api.reconciler.Context;

/** Has Prometheus scrape the servers, in a cluster that has the Prometheus operator. */
final class Monitor extends OwnedResource<PodMonitor, Database> {
  @Override
  protected boolean isWanted(Database database) {
    return database.spec().metricsPort().isPresent();
  }

  @Override
  protected PodMonitorArgs desired(Database database, Context<?> context) {
    String port = database.spec().metricsPort().orElseThrow();
    return PodMonitorArgs.builder()
        .editMetadata(m -> m.name(Names.of(database)).labels(Names.labels(database)))
        .editSpec(
            s ->
                s.editSelector(selector -> selector.matchLabels(Names.labels(database)))
                    .addNewPodMetricsEndpoints(endpoint -> endpoint.port(port)))
        .build();
  }
}
