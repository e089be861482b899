package dev.kindsmith.tests.patch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sJson;
import dev.kindsmith.Manifests;
import dev.kindsmith.Readiness;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.SharedData;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadinessTest {
  private static final String AVAILABLE = "{type: Available, status: 'True'}";

  private static String judge(String apiVersion, String kind, String spec, String status) {
    String yaml =
        "{apiVersion: %s, kind: %s, metadata: {name: x, generation: 2}, spec: {%s}, status: {%s}}"
            .formatted(apiVersion, kind, Objects.toString(spec, ""), Objects.toString(status, ""));
    return Readiness.of(Manifests.reader().parse("---\n" + yaml).get(0)).toString();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2|3|3|3|NewReplicaSetAvailable  |ready
          1|3|3|3|NewReplicaSetAvailable  |not ready: its controller has not seen generation 2
          1|3|1|3|ProgressDeadlineExceeded|not ready: its controller has not seen generation 2
          2|3|1|3|ReplicaSetUpdated       |not ready: 1 of 3 replicas are updated
          2|4|3|3|ReplicaSetUpdated       |not ready: 1 of 4 replicas have yet to stop
          2|3|3|2|NewReplicaSetAvailable  |not ready: 2 of 3 replicas are available
          2|3|3|3|ReplicaSetUpdated       |not ready: the rollout has not finished (ReplicaSetUpdated)
          2|3|3|3|DeploymentPaused        |ready
          2|3|0|3|DeploymentPaused        |not ready: 0 of 3 replicas are updated; the rollout is paused
          2|4|1|3|ProgressDeadlineExceeded|failed: the rollout exceeded its progress deadline (ProgressDeadlineExceeded)
          """)
  void aDeploymentIsReadyWhenItsRolloutHasFinished(
      int seen, int replicas, int updated, int available, String progress, String expected) {
    String status =
        """
        observedGeneration: %d, replicas: %d, updatedReplicas: %d, availableReplicas: %d,
        conditions: [%s, {type: Progressing, reason: %s}]
        """
            .formatted(seen, replicas, updated, available, AVAILABLE, progress);

    assertThat(judge("apps/v1", "Deployment", "replicas: 3", status)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                       |3|3|3|new|ready
                                       |2|3|3|new|not ready: 2 of 3 replicas are ready
                                       |3|2|3|new|not ready: 2 of 3 replicas are current
                                       |3|2|1|old|not ready: 1 of 3 replicas are updated
                                       |3|0|3|old|not ready: revision new is not yet the current one
          rollingUpdate: {partition: 2}|3|2|1|old|ready
          rollingUpdate: {partition: 1}|3|2|1|old|not ready: 1 of 2 replicas are updated
          rollingUpdate: {partition: 9}|3|3|0|old|ready
          type: OnDelete               |3|3|0|old|ready
          type: OnDelete               |2|3|0|old|not ready: 2 of 3 replicas are ready
          """)
  void aStatefulSetIsReadyAsFarAsItsStrategyUpdatesIt(
      String strategy, int ready, int current, int updated, String revision, String expected) {
    String spec = "replicas: 3, updateStrategy: {" + Objects.toString(strategy, "") + "}";
    String status =
        """
        observedGeneration: 2, replicas: 3, readyReplicas: %d, currentReplicas: %d,
        updatedReplicas: %d, currentRevision: %s, updateRevision: new
        """
            .formatted(ready, current, updated, revision);

    assertThat(judge("apps/v1", "StatefulSet", spec, status)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          apps/v1|Deployment|replicas: 0||not ready: its controller has not seen generation 2
          apps/v1|Deployment|replicas: 0|observedGeneration: 2|not ready: it has no Available condition
          apps/v1|DaemonSet||desiredNumberScheduled: 0|not ready: its controller has not seen generation 2
          apps/v1|DaemonSet||observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2|not ready: 0 of 2 pods are updated
          apps/v1|DaemonSet|updateStrategy: {type: OnDelete}|observedGeneration: 2, desiredNumberScheduled: 2, numberAvailable: 2|ready
          apps/v1|DaemonSet||observedGeneration: 2, desiredNumberScheduled: 2, updatedNumberScheduled: 2|not ready: 0 of 2 pods are available
          apps/v1|ReplicaSet||observedGeneration: 2, replicas: 1|not ready: 0 of 1 replicas are available
          batch/v1|Job||active: 1|not ready: the job has 1 active, 0 succeeded and 0 failed pods
          batch/v1|Job||conditions: [{type: Complete, status: 'True'}]|ready
          batch/v1|Job||conditions: [{type: Failed, status: 'True', reason: Limit}]|failed: the job failed (Limit)
          v1|Pod||phase: Running, conditions: [{type: Ready, status: 'True'}]|ready
          v1|Pod||phase: Succeeded|ready
          v1|Pod||phase: Failed, reason: Evicted|failed: the pod failed (Evicted)
          v1|Pod||containerStatuses: [{name: a, state: {waiting: {reason: Pull}}}]|not ready: container a is waiting (Pull)
          v1|Pod||conditions: [{type: PodScheduled, status: 'False', message: full}]|not ready: PodScheduled is False (full)
          v1|PersistentVolumeClaim||phase: Pending|not ready: the claim is not bound
          v1|Service|type: LoadBalancer||not ready: the load balancer has no address
          v1|Service|||ready
          v1|ConfigMap|||ready
          example.com/v1|Job|||ready
          v1|PersistentVolume||phase: Failed, message: busy|failed: the volume could not be reclaimed (busy)
          v1|PersistentVolume||phase: Pending|not ready: the volume is neither available nor bound
          v1|PersistentVolume||phase: Available|ready
          networking.k8s.io/v1|Ingress||loadBalancer: {}|not ready: the load balancer has no address
          networking.k8s.io/v1|Ingress||loadBalancer: {ingress: [{ip: 10.0.0.1}]}|ready
          apiextensions.k8s.io/v1|CustomResourceDefinition||conditions: [{type: NamesAccepted, status: 'False', reason: A}]|failed: its names were refused (A)
          example.com/v1|Thing||conditions: [{type: Stalled, status: 'True', reason: A}, {type: Ready, status: 'False'}]|failed: it has stalled (A)
          example.com/v1|Thing||conditions: [{type: Stalled, status: 'True', observedGeneration: 1}]|not ready: its controller has not seen generation 2
          example.com/v1|Thing||conditions: [{type: Reconciling, status: 'True'}, {type: Ready, status: 'True'}]|not ready: it is being reconciled
          example.com/v1|Thing||conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: 'True'}]|ready
          example.com/v1|Thing||conditions: [{type: Accepted, status: 'True'}, {type: Programmed, status: Unknown}]|not ready: Programmed is Unknown
          example.com/v1|Thing||conditions: [{type: Ready, status: 'True'}]|ready
          example.com/v1|Thing||conditions: [{type: Ready, status: 'False', reason: A, message: b}]|not ready: Ready is False (A: b)
          example.com/v1|Thing||conditions: [{type: Ready, status: 'True', observedGeneration: 1}]|not ready: its controller has not seen generation 2
          """)
  void otherKindsHaveTheirOwnSigns(
      String apiVersion, String kind, String spec, String status, String expected) {
    assertThat(judge(apiVersion, kind, spec, status)).isEqualTo(expected);
  }

  @Test
  void aCustomKindThatHasAStatusWaitsForItsController() {
    assertThat(Readiness.of(Samples.read(Gizmo.class, "spec: {}")).reason())
        .isEqualTo("it has no Ready condition");
    for (String unwritten : List.of("metadata: {}", "status: {}", "status: {phase: Pending}")) {
      assertThat(Readiness.of(Samples.read(Memo.class, unwritten)).reason())
          .isEqualTo("its controller has written no status");
    }
    assertThat(Readiness.of(Samples.read(Memo.class, "status: {phase: Done}")).isReady()).isTrue();
  }

  @Test
  void itAgreesWithKstatusButWhereTheManualSaysSo() {
    Map<String, String> differences = new TreeMap<>();
    JsonNode rows = SharedData.json("upstream/kstatus.json").path("rows");
    for (JsonNode row : rows) {
      Readiness ours =
          Readiness.of(K8sJson.read(row.path("object").toString(), GenericResource.class));
      String verdict = ours.isReady() ? "Current" : ours.isFailed() ? "Failed" : "InProgress";
      if (!verdict.equals(row.path("status").asText())) {
        differences.put(row.path("name").asText(), verdict);
      }
    }

    assertThat(rows).hasSize(53);
    assertThat(differences)
        .isEqualTo(
            Map.of(
                "podCompletedFailed", "Failed",
                "podUnschedulable", "InProgress",
                "podCrashLooping", "InProgress",
                "jobInProgress", "InProgress",
                "serviceLBok", "InProgress"));
  }

  @Test
  void anObjectThatIsBeingDeletedIsNotReady() {
    ConfigMap object =
        Samples.read(ConfigMap.class, "metadata: {deletionTimestamp: '2020-01-01T00:00:00Z'}");

    assertThat(Readiness.of(object).reason()).isEqualTo("it is being deleted");
  }
}
