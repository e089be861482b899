package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kindsmith.Readiness;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.apps.v1.StatefulSetArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class AwaitTest extends OnCluster {
  private static DeploymentArgs web(String image) {
    return Samples.deployment("replicas: 3", "containers: [{name: app, image: " + image + "}]");
  }

  /** Starts one pod at a time, so that a rollout passes through each of its stages. */
  private <T> T startPodsUntil(CompletableFuture<T> result) {
    Cluster.await(
        "the wait",
        () -> {
          startPods(1);
          Thread.sleep(100);
          return result.isDone();
        });
    return result.join();
  }

  private <T> T whileStartingPods(Supplier<T> wait) {
    return startPodsUntil(inBackground(wait));
  }

  private static <T> CompletableFuture<T> inBackground(Supplier<T> wait) {
    return CompletableFuture.supplyAsync(wait, task -> new Thread(task).start());
  }

  private List<String> images() {
    return all(Pod.class).list().stream()
        .map(
            pod ->
                pod.spec().orElseThrow().containers().get(0).image().orElseThrow()
                    + " "
                    + Readiness.of(pod))
        .toList();
  }

  @Test
  void aWaitDoesNotEndInTheMiddleOfARollout() {
    Resources<Deployment> deployments = all(Deployment.class);
    deployments.apply(web("one"), "test");
    whileStartingPods(() -> deployments.awaitReady("web"));

    deployments.apply(web("two"), "test");
    Cluster.await("a new pod", () -> images().size() == 4);
    NotReadyException stuck =
        catchThrowableOfType(
            NotReadyException.class, () -> deployments.awaitReady("web", Duration.ofMillis(500)));
    assertThat(stuck.isTimeout()).isTrue();
    assertThat(stuck)
        .hasMessage("Deployment %s/web is not ready after 0.5s: %s", namespace, stuck.reason());

    List<String> reasons = new CopyOnWriteArrayList<>();
    CompletableFuture<List<String>> atTheEnd =
        inBackground(
            () -> {
              deployments.awaitReady("web", Duration.ofMinutes(2), reasons::add);
              return images();
            });
    Cluster.await(
        "a report",
        () -> reasons.stream().anyMatch(reason -> reason.endsWith("of 3 replicas are updated")));
    assertThat(startPodsUntil(atTheEnd)).containsExactly("two ready", "two ready", "two ready");
  }

  @Test
  void aStatefulSetIsAwaitedUpToItsPartition() {
    String yaml =
        """
        metadata: {name: db}
        spec:
          replicas: 2
          selector: {matchLabels: {app: db}}
          updateStrategy: {rollingUpdate: {partition: %d}}
          template: {metadata: {labels: {app: db}}, spec: {containers: [{name: db, image: %s}]}}
        """;
    Function<String, List<String>> rollOut =
        manifest -> {
          all(StatefulSet.class).apply(Samples.read(StatefulSetArgs.class, manifest), "test");
          return whileStartingPods(
              () -> {
                all(StatefulSet.class).awaitReady("db");
                return images();
              });
        };

    assertThat(rollOut.apply(yaml.formatted(0, "one"))).containsExactly("one ready", "one ready");
    assertThat(rollOut.apply(yaml.formatted(1, "two"))).containsExactly("one ready", "two ready");
    assertThat(rollOut.apply(yaml.formatted(0, "two"))).containsExactly("two ready", "two ready");
  }

  @Test
  void anExceededProgressDeadlineEndsTheWait() {
    all(Deployment.class)
        .create(web("one").toBuilder().editSpec(s -> s.progressDeadlineSeconds(1)).build());

    NotReadyException failure =
        catchThrowableOfType(
            NotReadyException.class, () -> all(Deployment.class).awaitReady("web"));

    assertThat(failure.isTimeout()).isFalse();
    assertThat(failure.reason()).contains("progress deadline");
  }

  @Test
  void anObjectMayAppearDuringTheWaitButNotVanish() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Consumer<String> createThenDelete =
        reason -> {
          if (reason.equals("it does not exist")) {
            gizmos.create(Samples.gizmo("g", ""));
          } else {
            gizmos.delete("g");
          }
        };

    assertThatThrownBy(() -> gizmos.awaitReady("g", Duration.ofMinutes(2), createThenDelete))
        .hasMessage("Gizmo %s/g will not become ready: it was deleted", namespace);
  }

  @Test
  void aTimeoutOfZeroLooksOnce() {
    ConfigMap map = all(ConfigMap.class).create(Samples.configMap("c"));

    assertThat(all(ConfigMap.class).awaitReady("c", Duration.ZERO)).isEqualTo(map);
    assertThatThrownBy(() -> all(ConfigMap.class).awaitReady("d", Duration.ZERO))
        .hasMessageEndingWith("after 0s: it does not exist");
  }
}
