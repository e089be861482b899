package dev.kindsmith.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.kindsmith.KindRegistry;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.tests.samples.Gizmo;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The real kubectl on a fake cluster. */
class KubectlOnFakeTest {
  private static final String MANIFEST =
      """
      apiVersion: v1
      kind: List
      items:
      - {apiVersion: cluster.example.com/v1, kind: Gizmo, metadata: {name: g}, spec: {size: %d}}
      - apiVersion: apps/v1
        kind: Deployment
        metadata: {name: web}
        spec:
          selector: {matchLabels: {a: b}}
          template: {metadata: {labels: {a: b}}, spec: {containers: [{name: c, image: "i:%1$d"}]}}
      """;

  @AutoClose
  private final FakeCluster cluster = FakeCluster.start(KindRegistry.of(Gizmo.class), Kinds.ALL);

  @TempDir Path home;

  private String kubectl(String arguments, String input) throws IOException {
    String programs = System.getenv("KUBEBUILDER_ASSETS");
    assumeTrue(programs != null && !programs.isEmpty(), "needs KUBEBUILDER_ASSETS");
    ProcessBuilder command =
        new ProcessBuilder(
            Path.of(programs, "kubectl").toString(), "--kubeconfig=" + cluster.kubeconfig());
    command.command().addAll(List.of(arguments.split(" ", -1)));
    command.environment().clear();
    command.environment().put("HOME", home.toString());
    command
        .redirectErrorStream(true)
        .redirectInput(Files.writeString(home.resolve("input"), input).toFile());
    return new String(command.start().getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }

  @Test
  void itAppliesScalesListsAndDeletes() throws IOException {
    String containers = "get deploy web -o jsonpath={.spec.replicas},{..containers[*].image}";
    assertThat(kubectl("apply -f -", MANIFEST.formatted(1)))
        .isEqualTo("gizmo.cluster.example.com/g created\ndeployment.apps/web created\n");
    kubectl(
        "patch deployment web -p {\"spec\":{\"template\":{\"spec\":{\"containers\":[{\"name\":\"side\",\"image\":\"s\"}]}}}}",
        "");
    assertThat(kubectl("apply -f -", MANIFEST.formatted(2)))
        .isEqualTo("gizmo.cluster.example.com/g configured\ndeployment.apps/web configured\n");
    assertThat(kubectl("scale deployment web --replicas=3", ""))
        .isEqualTo("deployment.apps/web scaled\n");
    assertThat(kubectl(containers, "")).isEqualTo("3,s i:2");
    assertThat(kubectl("apply --server-side -f -", MANIFEST.formatted(3)))
        .doesNotContain("conflict", "Warning")
        .contains("g serverside-applied", "web serverside-applied");
    assertThat(kubectl("get gizmos", "")).matches("NAME +AGE\ng +\\w+\n");
    assertThat(kubectl("delete -f -", MANIFEST.formatted(3)))
        .contains("\"g\" deleted", "\"web\" deleted");
    assertThat(kubectl("get gizmos,deployments", "")).startsWith("No resources found");
  }

  @Test
  void itShowsWhyAnObjectIsRefused() throws IOException {
    String gizmo =
        "{apiVersion: cluster.example.com/v1, kind: Gizmo, metadata: {name: g}, spec: {%s}}";

    assertThat(kubectl("create -f -", "---\n" + gizmo.formatted("sise: 1")))
        .contains("unknown field \"spec.sise\"");
    assertThat(kubectl("create -f -", "---\n" + gizmo.formatted("size: -1")))
        .contains("The Gizmo \"g\" is invalid: spec.size");
    assertThat(kubectl("create namespace shop", "")).contains("FakeCluster reads application/json");
  }
}
