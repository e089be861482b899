package dev.kindsmith.tests.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kindsmith.ApiLifecycle;
import dev.kindsmith.ApiLifecycle.Stage;
import dev.kindsmith.DeprecatedField;
import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KubernetesMinor;
import dev.kindsmith.ResourceType;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.core.v1.Pod;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.tests.support.Cluster;
import dev.kindsmith.tests.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApiLifecycleTest {
  private static final KubernetesMinor SERVER = KubernetesMinor.parse("1.34");

  @ParameterizedTest
  @CsvSource({
    "extensions/v1beta1, Ingress, 1.13, CURRENT, ",
    "extensions/v1beta1, Ingress, 1.14, DEPRECATED, networking.k8s.io/v1beta1 Ingress",
    "extensions/v1beta1, Ingress, 1.22, REMOVED, networking.k8s.io/v1 Ingress",
    "policy/v1beta1, PodSecurityPolicy, 1.25, REMOVED, ",
    "flowcontrol.apiserver.k8s.io/v1beta1, FlowSchema, 1.26, REMOVED, flowcontrol.apiserver.k8s.io/v1beta3 FlowSchema",
    "flowcontrol.apiserver.k8s.io/v1beta1, FlowSchema, 1.36, REMOVED, flowcontrol.apiserver.k8s.io/v1 FlowSchema",
    "autoscaling/v2beta2, HorizontalPodAutoscaler, 1.34, REMOVED, autoscaling/v2 HorizontalPodAutoscaler",
    "v1, Endpoints, 1.33, DEPRECATED, discovery.k8s.io/v1 EndpointSlice",
    "admissionregistration.k8s.io/v1, MutatingAdmissionPolicy, 1.35, NOT_INTRODUCED, ",
    "autoscaling/v1, HorizontalPodAutoscaler, 1.36, CURRENT, ",
    "apps/v1, Deployment, 1.50, CURRENT, "
  })
  void aKindsStageAndReplacementDependOnTheTarget(
      String apiVersion, String kind, String minor, Stage stage, String replacement) {
    ApiLifecycle lifecycle = ApiLifecycle.of(apiVersion, kind).orElseThrow();
    KubernetesMinor target = KubernetesMinor.parse(minor);

    assertThat(lifecycle.stageIn(target)).isEqualTo(stage);
    assertThat(lifecycle.replacementIn(target).map(Object::toString))
        .isEqualTo(Optional.ofNullable(replacement));
  }

  @Test
  void adviceNamesTheReleasesAndTheReplacement() {
    ApiLifecycle ingress = ApiLifecycle.of("extensions/v1beta1", "Ingress").orElseThrow();
    KubernetesMinor target = KubernetesMinor.parse("1.34");

    assertThat(ingress.adviceIn(target))
        .isEqualTo(
            "Kubernetes deprecates it in 1.14 and removes it in 1.22. Use networking.k8s.io/v1 Ingress.");
    assertThat(ApiLifecycle.of("example.com/v1", "Ingress")).isEmpty();
  }

  @Test
  void everyDeprecationAndRemovalOfUpstreamsMarkersIsKnown() {
    int seen = 0;
    for (JsonNode marker : SharedData.json("openapi/minors/lifecycle-1.36.json")) {
      if (marker.has("deprecated")) {
        seen++;
        ApiLifecycle known =
            ApiLifecycle.of(
                    marker.get("group").asText() + "/" + marker.get("version").asText(),
                    marker.get("kind").asText())
                .orElseThrow();
        assertThat(known.deprecatedIn().orElseThrow() + " " + known.removedIn().orElseThrow())
            .as("%s", known)
            .isEqualTo(marker.get("deprecated").asText() + " " + marker.get("removed").asText());
      }
    }
    assertThat(seen).isGreaterThan(80);
  }

  @Test
  void aKindsClassIsDeprecatedJustWhereARealServerWarns() {
    Cluster cluster = Cluster.get();
    List<String> expected = new ArrayList<>();
    List<String> unexpected = new ArrayList<>();
    for (Class<? extends K8sObject> type : Kinds.ALL.classes()) {
      ResourceType<?> kind = ResourceType.of(type);
      boolean marked = type.isAnnotationPresent(Deprecated.class);
      assertThat(ApiLifecycle.of(kind.apiVersion(), kind.kind()).orElseThrow().stageIn(SERVER))
          .as("%s", kind)
          .isEqualTo(marked ? Stage.DEPRECATED : Stage.CURRENT);
      String url =
          (kind.group().isEmpty() ? "/api/" : "/apis/") + kind.apiVersion() + "/" + kind.plural();
      if (cluster.send("GET", url + "?limit=1").isOk()) {
        // The server counts a request to a deprecated API as it sends the warning.
        String counted =
            "apiserver_requested_deprecated_apis{group=\"%s\",removed_release=\"%s\",resource=\"%s\",subresource=\"\",version=\"%s\"}"
                .formatted(
                    kind.group(),
                    ApiLifecycle.of(kind.apiVersion(), kind.kind())
                        .flatMap(ApiLifecycle::removedIn)
                        .map(Object::toString)
                        .orElse(""),
                    kind.plural(),
                    kind.version());
        (marked ? expected : unexpected).add(counted);
      }
    }
    assertThat(expected).hasSizeGreaterThan(1);
    assertThat(
            cluster
                .send("GET", "/metrics")
                .body()
                .lines()
                .filter(line -> line.startsWith("apiserver_requested_deprecated_apis{"))
                .map(line -> line.substring(0, line.lastIndexOf(' '))))
        .containsAll(expected)
        .doesNotContainAnyElementsOf(unexpected);
  }

  @Test
  void deprecatedVolumesHaveTheReleasesThatARealServerWarnsOf(@TempDir Path folder)
      throws IOException {
    Pod pod =
        K8sJson.read(
            """
            {"metadata":{"name":"old"},"spec":{"containers":[{"name":"a","image":"a"}],"volumes":[
              {"name":"a","cephfs":{"monitors":["m"]}}, {"name":"b","flocker":{"datasetName":"d"}},
              {"name":"c","glusterfs":{"endpoints":"e","path":"p"}}, {"name":"d","photonPersistentDisk":{"pdID":"p"}},
              {"name":"e","rbd":{"monitors":["m"],"image":"i"}}, {"name":"f","quobyte":{"registry":"r:1","volume":"v"}},
              {"name":"g","scaleIO":{"gateway":"g","system":"s","volumeName":"v","secretRef":{"name":"s"}}}]}}""",
            Pod.class);
    Cluster cluster = Cluster.get();
    Path file = Files.writeString(folder.resolve("pod.json"), K8sJson.writeString(pod));

    String warnings =
        cluster
            .kubectl(
                "create", "--dry-run=server", "-n", cluster.newNamespace(), "-f", file.toString())
            .output();

    assertThat(DeprecatedField.findIn(pod, SERVER))
        .hasSize(7)
        .allSatisfy(
            field ->
                assertThat(warnings)
                    .contains(
                        "%s: deprecated in v%s, non-functional in v%s+"
                            .formatted(
                                field.fieldPath(),
                                field.deprecatedIn().orElseThrow(),
                                field.removedIn().orElseThrow())));
  }

  @Test
  void aFieldIsFoundAtAnyDepthAndOnlyOnceTheTargetDeprecatesIt() {
    DeploymentArgs deployment =
        K8sJson.read(
            "{\"spec\":{\"selector\":{},\"template\":{\"spec\":{\"containers\":[],\"serviceAccount\":\"a\"}}}}",
            DeploymentArgs.class);
    Service service =
        Service.builder().editSpec(spec -> spec.externalIPs(List.of("192.0.2.1"))).build();

    assertThat(DeprecatedField.findIn(deployment, SERVER))
        .map(field -> field.fieldPath() + " " + field.replacement().orElseThrow())
        .containsExactly("spec.template.spec.serviceAccount serviceAccountName");
    assertThat(DeprecatedField.findIn(service, SERVER)).isEmpty();
    assertThat(DeprecatedField.findIn(service, KubernetesMinor.parse("v1.36.2-eks-1a2b")))
        .hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "1", "34", "2.0", "1.x", "1.034", "1.34.", "1.99999999999"})
  void whatIsNoVersionIsRefused(String text) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> KubernetesMinor.parse(text))
        .withMessageContaining("such as 1.34");
  }
}
