package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.autoscaling.v1.Scale;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.PodArgs;
import dev.kindsmith.kubernetes.policy.v1.Eviction;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudget;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudgetArgs;
import dev.kindsmith.meta.v1.ManagedFieldsEntry;
import dev.kindsmith.tests.samples.Samples;
import org.junit.jupiter.api.Test;

class SubresourcesTest extends OnCluster {
  @Test
  void replicasAreReadAndSetThroughScale() {
    Resources<Deployment> deployments = all(Deployment.class).withFieldManager("scaler");
    deployments.apply(Samples.deployment("replicas: 0", "containers: [{name: c, image: i}]"), "me");

    assertThat(deployments.dryRun().scale("web", 5).desired()).isEqualTo(5);
    assertThat(deployments.getScale("web")).isEqualTo(new ReplicaCount(0, 0, "app=web"));
    assertThat(deployments.scale("web", 2).desired()).isEqualTo(2);
    assertThat(deployments.get("web").orElseThrow().metadata().managedFields())
        .filteredOn(entry -> entry.subresource().orElse("").equals("scale"))
        .map(ManagedFieldsEntry::manager)
        .singleElement()
        .satisfies(manager -> assertThat(manager).contains("scaler"));
    assertThatThrownBy(() -> deployments.scale("web", -1))
        .isInstanceOf(StatusException.Invalid.class);
    assertThatThrownBy(() -> deployments.getScale("absent"))
        .isInstanceOf(StatusException.NotFound.class);
  }

  @Test
  void anEvictionObeysTheDisruptionBudget() {
    Resources<Pod> pods = all(Pod.class);
    pods.create(
        Samples.read(
            PodArgs.class,
            "metadata: {name: p, labels: {app: db}}\nspec: {containers: [{name: c, image: i}]}"));
    startPods(1);
    all(PodDisruptionBudget.class)
        .create(
            Samples.read(
                PodDisruptionBudgetArgs.class,
                "metadata: {name: b}\nspec: {minAvailable: 1, selector: {matchLabels: {app: db}}}"));

    assertThatThrownBy(() -> pods.evict("p"))
        .isInstanceOf(StatusException.TooManyRequests.class)
        .hasMessageContaining("disruption budget");
    all(PodDisruptionBudget.class).delete("b");
    assertThat(pods.dryRun().evict("p")).isTrue();
    assertThat(pods.evict("p")).isTrue();
    assertThat(pods.get("p")).isEmpty();
    assertThat(pods.evict("p")).isFalse();
  }

  @Test
  void aSubresourceIsNotMistakenForAKind() {
    assertThatThrownBy(() -> all(Scale.class)).hasMessageContaining("getScale");
    assertThatThrownBy(() -> all(Eviction.class)).hasMessageContaining("evict on pods");
    assertThatThrownBy(() -> all(Deployment.class).evict("web")).hasMessageContaining("Only a Pod");
  }
}
