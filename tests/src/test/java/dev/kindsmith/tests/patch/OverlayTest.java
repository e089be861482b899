package dev.kindsmith.tests.patch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sJson;
import dev.kindsmith.MissingFieldException;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Patches;
import dev.kindsmith.kubernetes.apps.v1.DeploymentSpec;
import dev.kindsmith.kubernetes.apps.v1.DeploymentSpecPatch;
import dev.kindsmith.kubernetes.core.v1.ContainerArgs;
import dev.kindsmith.kubernetes.core.v1.ContainerPatch;
import dev.kindsmith.kubernetes.core.v1.PodArgs;
import dev.kindsmith.kubernetes.core.v1.PodSpecArgs;
import dev.kindsmith.kubernetes.core.v1.PodSpecPatch;
import dev.kindsmith.kubernetes.core.v1.PodTemplate;
import dev.kindsmith.kubernetes.core.v1.PodTemplateArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplatePatch;
import dev.kindsmith.kubernetes.core.v1.ProbeArgs;
import dev.kindsmith.tests.support.Cluster;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class OverlayTest {
  private static final PodSpecArgs BASE =
      PodSpecArgs.builder()
          .putContainers(
              "dns",
              c ->
                  c.image("dns:1")
                      .addAllArgs("-a", "-b")
                      .putEnv("LOG", e -> e.value("warn"))
                      .putEnv(
                          "POD",
                          e ->
                              e.editValueFrom(
                                  f -> f.editFieldRef(r -> r.fieldPath("metadata.name"))))
                      .putPorts(53, p -> p.name("tcp"))
                      .putPorts(53, "UDP", p -> p.name("udp"))
                      .putVolumeMounts("/data", m -> m.name("data").subPath("a"))
                      .editLivenessProbe(p -> p.periodSeconds(5).editHttpGet(h -> h.port(80)))
                      .editLifecycle(l -> l.editPreStop(h -> h.editExec(e -> e.addCommand("x")))))
          .putVolumes("data", v -> v.editEmptyDir(d -> {}))
          .putNodeSelector("disk", "ssd")
          .editSecurityContext(
              s -> s.editSeccompProfile(p -> p.type("Localhost").localhostProfile("p")))
          .build();

  /** A sidecar, ports that share a number, each union of a pod, and deletions. */
  private static final List<Consumer<PodSpecPatch.Builder>> OVERRIDES =
      List.of(
          p -> p.putContainers("proxy", c -> c.image("proxy:1")),
          dns(
              c ->
                  c.putPorts(53, "UDP", port -> port.hostPort(5353))
                      .putPorts(53, port -> port.name("t"))),
          dns(
              c ->
                  c.putEnv(
                      "LOG",
                      e -> e.editValueFrom(f -> f.editSecretKeyRef(r -> r.name("s").key("k"))))),
          dns(
              c ->
                  c.putEnv(
                      "POD",
                      e -> e.editValueFrom(f -> f.editConfigMapKeyRef(r -> r.name("c").key("k"))))),
          dns(c -> c.putEnv("POD", e -> e.value("fixed"))),
          dns(c -> c.editLivenessProbe(probe -> probe.editGrpc(g -> g.port(9)))),
          dns(c -> c.editLifecycle(l -> l.editPreStop(h -> h.editSleep(s -> s.seconds(1))))),
          dns(c -> c.putVolumeMounts("/data", m -> m.subPathExpr("$(LOG)"))),
          p -> p.putVolumes("data", v -> v.editPersistentVolumeClaim(c -> c.claimName("c"))),
          p -> p.editSecurityContext(s -> s.editSeccompProfile(r -> r.type("RuntimeDefault"))),
          dns(c -> c.removePorts(53, "UDP").removeEnv("LOG")));

  @Test
  void aServerAcceptsPodsWithEachOverrideAndWithAnyTwo() {
    Cluster cluster = Cluster.get();
    String path = "/api/v1/namespaces/" + cluster.newNamespace() + "/podtemplates?dryRun=All";
    for (Consumer<PodSpecPatch.Builder> first : OVERRIDES) {
      for (Consumer<PodSpecPatch.Builder> second : OVERRIDES) {
        PodSpecArgs pod = Patches.overlay(overlaid(first), patch(second));
        PodTemplateArgs template =
            PodTemplateArgs.builder()
                .editMetadata(m -> m.name("overlaid"))
                .editTemplate(t -> t.spec(pod))
                .build();
        cluster.send("POST", path, K8sJson.writeString(template)).ok();
      }
    }
    String pods = path.replace("podtemplates", "pods");
    PodSpecArgs all = BASE;
    for (Consumer<PodSpecPatch.Builder> override : OVERRIDES) {
      all = Patches.overlay(all, patch(override));
    }
    String pod =
        K8sJson.writeString(PodArgs.builder().editMetadata(m -> m.name("p")).spec(all).build());
    Cluster.await("the pod is accepted", () -> cluster.send("POST", pods, pod).isOk());
  }

  @Test
  void aServerFollowsTheDeletionsOfAStrategicPatchAsAnOverlayDoes() {
    Cluster cluster = Cluster.get();
    String path = "/api/v1/namespaces/" + cluster.newNamespace() + "/podtemplates";
    PodTemplateArgs args =
        PodTemplateArgs.builder()
            .editMetadata(m -> m.name("t").addAllFinalizers("a.b/c", "a.b/d"))
            .editTemplate(t -> t.spec(BASE))
            .build();
    PodTemplate before =
        K8sJson.read(cluster.send("POST", path, K8sJson.writeString(args)).ok(), PodTemplate.class);
    PodTemplatePatch patch =
        PodTemplatePatch.builder()
            .editMetadata(m -> m.removeFinalizers("a.b/c"))
            .editTemplate(
                t ->
                    t.editSpec(
                        dns(
                            c ->
                                c.removeEnv("LOG")
                                    .removeEnv("POD")
                                    .putEnv("POD", e -> e.value("v")))))
            .build();
    PatchBody body = Patches.strategic(patch);

    PodTemplate after =
        K8sJson.read(
            cluster.send("PATCH", path + "/t", body.mediaType(), body.json()).ok(),
            PodTemplate.class);

    assertThat(after.metadata().finalizers()).containsExactly("a.b/d");
    for (PodTemplate local : List.of(Patches.overlay(before, patch), body.applyTo(before))) {
      assertThat(local.template()).isEqualTo(after.template());
      assertThat(local.metadata().finalizers()).isEqualTo(after.metadata().finalizers());
    }
  }

  @Test
  void theBasesItemsStayFirstAndMatchByAllKeys() {
    assertThat(overlaid(OVERRIDES.get(0)).containers())
        .map(ContainerArgs::name)
        .containsExactly("dns", "proxy");
    assertThat(overlaid(OVERRIDES.get(1)).containers().get(0).ports())
        .map(port -> port.name().orElseThrow() + port.hostPort().orElse(0))
        .containsExactly("t0", "udp5353");
  }

  @Test
  void aUnionsOtherFieldsAndAnUnchangedMemberStay() {
    ProbeArgs replaced =
        overlaid(OVERRIDES.get(5)).containers().get(0).livenessProbe().orElseThrow();
    ProbeArgs refined =
        overlaid(dns(c -> c.editLivenessProbe(p -> p.editHttpGet(h -> h.path("/up")))))
            .containers()
            .get(0)
            .livenessProbe()
            .orElseThrow();

    assertThat(replaced.asMap()).isEqualTo(Map.of("grpc", Map.of("port", 9), "periodSeconds", 5));
    assertThat(refined.httpGet().orElseThrow().asMap())
        .isEqualTo(Map.of("path", "/up", "port", 80));
  }

  @Test
  void aStrategyLosesItsSettingsOnlyWithItsType() {
    DeploymentSpec rolling =
        DeploymentSpec.builder().editStrategy(s -> s.editRollingUpdate(r -> r.maxSurge(1))).build();

    for (String type : List.of("Recreate", "RollingUpdate")) {
      DeploymentSpecPatch patch =
          DeploymentSpecPatch.builder().editStrategy(s -> s.type(type)).build();
      assertThat(
              Patches.overlay(rolling, patch).strategy().orElseThrow().rollingUpdate().isPresent())
          .isEqualTo(type.equals("RollingUpdate"));
    }
  }

  @Test
  void mapsMergeAndListsWithoutKeysAreReplaced() {
    PodSpecArgs pod =
        overlaid(
            dns(c -> c.args(List.of("-c")))
                .andThen(p -> p.putNodeSelector("zone", "a").removeSecurityContext()));

    assertThat(pod.containers().get(0).args()).containsExactly("-c");
    assertThat(overlaid(dns(c -> c.addArgs("-c"))).containers().get(0).args())
        .containsExactly("-a", "-b", "-c");
    assertThat(pod.nodeSelector()).containsOnlyKeys("disk", "zone");
    assertThat(pod.asMap()).doesNotContainKey("securityContext");
    assertThat(overlaid(p -> p.containers(List.of()))).isEqualTo(BASE);
  }

  @Test
  void anOverrideThatCannotBePlacedOrLeavesAGapIsRefused() {
    assertThatThrownBy(() -> overlaid(p -> p.addNewContainers(c -> c.image("x"))))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageStartingWith("containers[0] needs its name");
    assertThatThrownBy(() -> overlaid(dns(c -> c.putVolumeMounts("/new", m -> {}))))
        .isInstanceOfSatisfying(
            MissingFieldException.class,
            e -> assertThat(e.fields()).containsExactly("containers[0].volumeMounts[1].name"));
  }

  private static Consumer<PodSpecPatch.Builder> dns(Consumer<ContainerPatch.Builder> edit) {
    return pod -> pod.putContainers("dns", edit);
  }

  private static PodSpecPatch patch(Consumer<PodSpecPatch.Builder> edit) {
    PodSpecPatch.Builder builder = PodSpecPatch.builder();
    edit.accept(builder);
    return builder.build();
  }

  private static PodSpecArgs overlaid(Consumer<PodSpecPatch.Builder> edit) {
    return Patches.overlay(BASE, patch(edit));
  }
}
