package dev.kindsmith.example.pulumi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import pulumirpc.Resource.RegisterResourceRequest;

class ReferenceTokensTest {
  @Test
  void everyResourceRegistersWithTheTokenAndAliasesOfTheReference() throws IOException {
    Path file =
        Path.of(
            System.getProperty("kindsmith.root", "../.."),
            System.getProperty("kindsmith.sharedData", "../shared/data"),
            "reference-types.json");
    assumeTrue(Files.exists(file), "needs ../shared/data");
    Map<String, List<String>> expected = new HashMap<>();
    for (JsonNode type : new ObjectMapper().readTree(file.toFile()).get("types")) {
      if (type.path("in_reference").asBoolean() && type.path("resource").asBoolean()) {
        List<String> aliases = type.get("aliases").valueStream().map(JsonNode::asText).toList();
        expected.put(type.get("token").asText(), aliases);
        expected.put(
            type.get("patch_token").asText(),
            aliases.stream().map(alias -> alias + "Patch").toList());
      }
    }

    Map<String, List<String>> actual =
        Registrations.of(context -> registerAll()).values().stream()
            .collect(
                Collectors.toMap(
                    RegisterResourceRequest::getType,
                    request ->
                        request.getAliasesList().stream()
                            .map(alias -> alias.getSpec().getType())
                            .toList()));

    assertThat(actual).hasSize(22).isEqualTo(expected);
  }

  private static void registerAll() {
    new PodDisruptionBudgetResource("a", PodDisruptionBudgetInitArgs.builder().build());
    new PodDisruptionBudgetPatchResource(
        "a-patch", PodDisruptionBudgetPatchInitArgs.builder().build());
    new V1beta1PodDisruptionBudgetResource(
        "b", V1beta1PodDisruptionBudgetInitArgs.builder().build());
    new V1beta1PodDisruptionBudgetPatchResource(
        "b-patch", V1beta1PodDisruptionBudgetPatchInitArgs.builder().build());
    new ControllerRevisionResource("c", ControllerRevisionInitArgs.builder().revision(1).build());
    new ControllerRevisionPatchResource(
        "c-patch", ControllerRevisionPatchInitArgs.builder().build());
    new DeploymentResource("d", DeploymentInitArgs.builder().build());
    new DeploymentPatchResource("d-patch", DeploymentPatchInitArgs.builder().build());
    new StatefulSetResource("e", StatefulSetInitArgs.builder().build());
    new StatefulSetPatchResource("e-patch", StatefulSetPatchInitArgs.builder().build());
    new CertificateSigningRequestResource("f", CertificateSigningRequestInitArgs.builder().build());
    new CertificateSigningRequestPatchResource(
        "f-patch", CertificateSigningRequestPatchInitArgs.builder().build());
    new ClusterTrustBundleResource(
        "g", ClusterTrustBundleInitArgs.builder().editSpec(s -> s.trustBundle("pem")).build());
    new ClusterTrustBundlePatchResource(
        "g-patch", ClusterTrustBundlePatchInitArgs.builder().build());
    new PodSchedulingResource(
        "h", PodSchedulingInitArgs.builder().editSpec(s -> s.selectedNode("n")).build());
    new PodSchedulingPatchResource("h-patch", PodSchedulingPatchInitArgs.builder().build());
    new ResourceClaimResource(
        "i", ResourceClaimInitArgs.builder().editSpec(s -> s.resourceClassName("gpu")).build());
    new ResourceClaimPatchResource("i-patch", ResourceClaimPatchInitArgs.builder().build());
    new ResourceClaimTemplateResource(
        "j",
        ResourceClaimTemplateInitArgs.builder()
            .editSpec(t -> t.editSpec(s -> s.resourceClassName("gpu")))
            .build());
    new ResourceClaimTemplatePatchResource(
        "j-patch", ResourceClaimTemplatePatchInitArgs.builder().build());
    new ResourceClassResource("k", ResourceClassInitArgs.builder().driverName("gpu").build());
    new ResourceClassPatchResource("k-patch", ResourceClassPatchInitArgs.builder().build());
  }
}
