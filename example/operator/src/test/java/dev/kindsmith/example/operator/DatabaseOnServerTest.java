package dev.kindsmith.example.operator;

import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.NeedsCluster;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;

@NeedsCluster
class DatabaseOnServerTest extends DatabaseOperatorChecks {
  private static boolean isInstalled;

  @Override
  Config connect() throws IOException {
    Cluster cluster = Cluster.get();
    if (!isInstalled) {
      OnCluster.install(Database.class);
      isInstalled = true;
    }
    Config config = Config.fromKubeconfig(cluster.kubeconfig().toFile());
    config.setNamespace(cluster.newNamespace());
    return config;
  }

  @Override
  int crowd() {
    return Integer.getInteger("kindsmith.databases", 10);
  }

  @Override
  void runPods() {
    OnCluster.startPods(all(Pod.class), Integer.MAX_VALUE);
  }
}
