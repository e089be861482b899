package dev.kindsmith.example.operator;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.testing.FakeCluster;
import io.fabric8.kubernetes.client.Config;
import org.junit.jupiter.api.AutoClose;

class DatabaseOnFakeTest extends DatabaseOperatorChecks {
  @AutoClose
  private final FakeCluster cluster =
      FakeCluster.start(Kinds.ALL, KindRegistry.of(Database.class, PodMonitor.class));

  @Override
  Config connect() {
    return Config.fromKubeconfig(cluster.kubeconfig().toFile());
  }

  @Override
  int crowd() {
    return 200;
  }

  @Override
  void runPods() {
    for (StatefulSet set : all(StatefulSet.class).list()) {
      String status =
          "{'status':{'observedGeneration':%s,'replicas':%2$s,'readyReplicas':%2$s,'currentReplicas':%2$s}}"
              .formatted(
                  set.metadata().generation().orElseThrow(),
                  set.spec().orElseThrow().replicas().orElseThrow());
      try {
        all(StatefulSet.class).patchStatus(set.metadata().name().orElseThrow(), merge(status));
      } catch (StatusException.NotFound pruned) {
        // The operator has just deleted this shard.
      }
    }
  }
}
