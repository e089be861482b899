package dev.kindsmith.example.operator;

import dev.kindsmith.josdk.OwnedResource;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import io.javaoperatorsdk.operator.api.reconciler.Context;

/** Gives each server its own DNS name. */
final class HeadlessService extends OwnedResource<Service, Database> {
  @Override
  protected ServiceArgs desired(Database database, Context<?> context) {
    return ServiceArgs.builder()
        .editMetadata(m -> m.name(Names.of(database)).labels(Names.labels(database)))
        .editSpec(
            s ->
                s.clusterIP("None")
                    .selector(Names.labels(database))
                    .putPorts(Shards.PORT, port -> port.name("valkey")))
        .build();
  }
}
