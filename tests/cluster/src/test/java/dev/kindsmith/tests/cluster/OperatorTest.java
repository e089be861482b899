package dev.kindsmith.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.Patches;
import dev.kindsmith.example.operator.Main;
import dev.kindsmith.example.operator.Website;
import dev.kindsmith.example.operator.WebsiteArgs;
import dev.kindsmith.example.operator.WebsiteResource;
import dev.kindsmith.example.operator.WebsiteStatus;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentPatch;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.fabric8.kubernetes.client.http.BasicBuilder;
import io.fabric8.kubernetes.client.http.HttpRequest;
import io.fabric8.kubernetes.client.http.Interceptor;
import io.javaoperatorsdk.operator.Operator;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class OperatorTest extends OnCluster {
  private final List<String> requests = new CopyOnWriteArrayList<>();

  private Operator startOperator() {
    Interceptor recorder =
        new Interceptor() {
          @Override
          public void before(BasicBuilder builder, HttpRequest request, RequestTags tags) {
            requests.add(request.method() + " " + request.uri().getPath());
          }
        };
    return Main.start(
        new KubernetesClientBuilder()
            .withConfig(config())
            .withHttpClientBuilderConsumer(http -> http.addOrReplaceInterceptor("record", recorder))
            .build());
  }

  private List<String> writes() {
    return requests.stream().filter(request -> !request.startsWith("GET")).toList();
  }

  /** Each reconciliation reads the Website once, and they never overlap. */
  private long reconciliations() {
    return requests.stream().filter(request -> request.matches("GET .*/websites/shop")).count();
  }

  private void provokeReconciliations() {
    for (int i = 0; i < 3; i++) {
      long before = reconciliations();
      DeploymentPatch poke =
          DeploymentPatch.builder()
              .editMetadata(m -> m.putLabels("poke", "at-" + System.nanoTime()))
              .build();
      all(Deployment.class).patch("shop", Patches.merge(poke));
      Cluster.await("a reconciliation", () -> reconciliations() > before);
    }
  }

  private boolean isReady() {
    return all(Website.class)
        .get("shop")
        .orElseThrow()
        .status()
        .map(WebsiteStatus::ready)
        .orElse(false);
  }

  @Test
  void itReconcilesOnceAndThenWritesOnlyToUndoAChange() throws IOException {
    install(Website.class);
    all(Website.class)
        .create(
            Samples.read(
                WebsiteArgs.class,
                "metadata: {name: shop}\nspec: {image: one, replicas: 2, cpu: 2000m}"));
    Operator operator = startOperator();
    try {
      Cluster.await("the Website", () -> startPods(2) == 0 && isReady());
      List<String> settled = writes();
      provokeReconciliations();

      assertThat(writes()).isEqualTo(settled);
      assertThat(settled).filteredOn(write -> write.contains("/deployments/")).hasSize(1);
      assertThat(
              client
                  .resources(WebsiteResource.class)
                  .inNamespace(namespace)
                  .withName("shop")
                  .get()
                  .getStatus())
          .isEqualTo(new WebsiteStatus(1, true, null));

      operator.stop();
      operator = startOperator();
      provokeReconciliations();
      assertThat(writes()).isEqualTo(settled);

      all(Deployment.class)
          .patch(
              "shop",
              Patches.merge(DeploymentPatch.builder().editSpec(s -> s.replicas(1)).build()));
      Cluster.await(
          "the repair",
          () ->
              all(Deployment.class)
                      .get("shop")
                      .orElseThrow()
                      .spec()
                      .orElseThrow()
                      .replicas()
                      .orElseThrow()
                  == 2);
    } finally {
      operator.stop();
    }
  }
}
