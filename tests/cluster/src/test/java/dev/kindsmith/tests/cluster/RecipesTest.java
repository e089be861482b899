package dev.kindsmith.tests.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.ManagedFields;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.ServerErrors;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.apps.v1.DeploymentPatch;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.meta.v1.Status;
import dev.kindsmith.tests.samples.Samples;
import io.kubernetes.client.openapi.ApiClient;
import io.kubernetes.client.openapi.ApiException;
import io.kubernetes.client.openapi.Pair;
import io.kubernetes.client.util.ClientBuilder;
import io.kubernetes.client.util.KubeConfig;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The code in the manual. */
class RecipesTest extends OnCluster {
  private static final DeploymentArgs WEB =
      Samples.deployment("replicas: 0, paused: true", "containers: [{name: app, image: one}]");

  @Test
  void anEditIsSentAsAGuardedDiff() {
    Resources<ConfigMap> configMaps = all(ConfigMap.class);
    configMaps.create(Samples.configMap("settings"));

    ConfigMap before = configMaps.get("settings").orElseThrow();
    ConfigMap after = before.toBuilder().putData("mode", "fast").build();
    PatchBody diff = Patches.merge(before, after);
    if (!diff.isEmpty()) {
      configMaps.patch("settings", diff);
    }

    assertThat(configMaps.get("settings").orElseThrow().data()).isEqualTo(after.data());
  }

  @Test
  void anExtractIsEditedAndAppliedAgain() {
    Resources<Deployment> deployments =
        Resources.of(client, Deployment.class).inNamespace(namespace);
    Deployment live = deployments.apply(WEB, "my-operator");

    DeploymentPatch mine = ManagedFields.extract(live, "my-operator", DeploymentPatch.class);
    DeploymentPatch edited = mine.toBuilder().editSpec(s -> s.minReadySeconds(10)).build();
    if (ManagedFields.wouldChange(live, "my-operator", edited)) {
      live = deployments.apply(edited, "my-operator");
    }

    assertThat(live.spec().orElseThrow().minReadySeconds()).contains(10);
    assertThat(live.spec().orElseThrow().paused()).contains(true);
  }

  @Test
  void theOfficialClientSendsAndReadsBytes() throws IOException, ApiException {
    ApiClient api;
    try (Reader file = Files.newBufferedReader(cluster.kubeconfig())) {
      KubeConfig config = KubeConfig.loadKubeConfig(file);
      config.setFile(cluster.kubeconfig().toFile());
      api = ClientBuilder.kubeconfig(config).build();
    }
    String path = "/apis/apps/v1/namespaces/" + namespace + "/deployments/web";
    DeploymentPatch label =
        DeploymentPatch.builder().editMetadata(m -> m.putLabels("a", "b")).build();

    assertThatThrownBy(() -> patch(api, path, Patches.merge(label), Deployment.class))
        .isInstanceOfSatisfying(ApiException.class, e -> assertThat(e.getCode()).isEqualTo(404));
    Deployment applied = patch(api, path, Patches.apply(WEB), Deployment.class);
    Deployment patched = patch(api, path, Patches.merge(label), Deployment.class);

    assertThat(ManagedFields.wouldChange(applied, "my-tool", WEB)).isFalse();
    assertThat(patched.metadata().labels()).containsEntry("a", "b");
  }

  static <T extends K8sObject> T patch(ApiClient api, String path, PatchBody body, Class<T> type)
      throws IOException, ApiException {
    okhttp3.Call call =
        api.buildCall(
            api.getBasePath(),
            path,
            "PATCH",
            List.of(new Pair("fieldManager", "my-tool")),
            List.of(),
            body.json().getBytes(StandardCharsets.UTF_8),
            new HashMap<>(Map.of("Content-Type", body.mediaType(), "Accept", "application/json")),
            Map.of(),
            Map.of(),
            new String[] {"BearerToken"},
            null);
    try (okhttp3.Response response = call.execute()) {
      byte[] json = response.body().bytes();
      if (!response.isSuccessful()) {
        Status status = ServerErrors.redact(K8sJson.read(json, Status.class), type, body.json());
        throw new ApiException(response.code(), status.message().orElse(""));
      }
      return K8sJson.read(json, type);
    }
  }
}
