package dev.kindsmith.tests.josdk;

import dev.kindsmith.example.operator.Database;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.tests.cluster.OnCluster;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import java.io.IOException;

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
  void runPods() {
    OnCluster.startPods(all(Pod.class), Integer.MAX_VALUE);
  }
}
