package dev.kindsmith.benchmarks;

import static dev.kindsmith.benchmarks.Growth.require;
import static dev.kindsmith.benchmarks.Growth.time;

import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.ServiceArgs;
import dev.kindsmith.operator.Finalizers;
import dev.kindsmith.testing.FakeCluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;

/** The jobs of {@link Growth} on a fake cluster. */
final class FakeJobs {
  private static final String NAMESPACE = "shop";
  private static final String FINALIZER = "example.com/held";

  private FakeJobs() {}

  static double finalizers(int size) throws Exception {
    try (FakeCluster cluster = withConfigMaps(size);
        KubernetesClient client = clientOf(cluster)) {
      Resources.of(client, Namespace.class).delete(NAMESPACE);
      Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class).inNamespace(NAMESPACE);
      int released = Math.min(300, size);
      double millis =
          time(
              () -> {
                for (int i = 0; i < released; i++) {
                  maps.patch(
                      "m" + i, Finalizers.remove(maps.get("m" + i).orElseThrow(), FINALIZER));
                }
              });
      require(maps.list().size() == size - released);
      return millis;
    }
  }

  static double paging(int size) throws Exception {
    try (FakeCluster cluster = withConfigMaps(size);
        KubernetesClient client = clientOf(cluster)) {
      Resources<ConfigMap> maps = Resources.of(client, ConfigMap.class).inNamespace(NAMESPACE);
      return time(
          () -> require(maps.pages(50).mapToInt(page -> page.items().size()).sum() == size));
    }
  }

  static double services(int size) throws Exception {
    try (FakeCluster cluster = FakeCluster.start(Kinds.ALL)) {
      return time(
          () -> {
            for (int i = 0; i < size; i++) {
              String name = "s" + i;
              ServiceArgs service =
                  ServiceArgs.builder()
                      .editMetadata(meta -> meta.namespace(NAMESPACE).name(name))
                      .editSpec(spec -> spec.addNewPorts(port -> port.port(80)))
                      .build();
              require(cluster.seed(service).spec().orElseThrow().clusterIP().isPresent());
            }
          });
    }
  }

  private static FakeCluster withConfigMaps(int count) {
    FakeCluster cluster = FakeCluster.start(Kinds.ALL);
    for (int i = 0; i < count; i++) {
      String name = "m" + i;
      cluster.seed(
          ConfigMapArgs.builder()
              .editMetadata(meta -> meta.namespace(NAMESPACE).name(name).addFinalizers(FINALIZER))
              .build());
    }
    return cluster;
  }

  private static KubernetesClient clientOf(FakeCluster cluster) {
    return new KubernetesClientBuilder()
        .withConfig(Config.fromKubeconfig(cluster.kubeconfig().toFile()))
        .build();
  }
}
