package dev.kindsmith.fabric8;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.PatchBody;
import dev.kindsmith.Selector;
import dev.kindsmith.kubernetes.apps.v1.Deployment;
import dev.kindsmith.kubernetes.apps.v1.DeploymentArgs;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.rbac.v1.ClusterRole;
import dev.kindsmith.tests.samples.Gizmo;
import dev.kindsmith.tests.samples.Samples;
import io.fabric8.kubernetes.client.KubernetesClient;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Writes that change what they name, or refuse. */
class EditTest extends OnCluster {
  private static final String WEB =
      """
      metadata: {name: web}
      spec:
        replicas: 0
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: proxy, image: proxy}, {name: app, image: 'shop:1', args: [-v]}]}
      """;

  private static PatchBody json(String operations) {
    return PatchBody.of("application/json-patch+json", operations.replace('\'', '"'));
  }

  private static Deployment bump(Resources<Deployment> deployments) {
    return deployments.edit(
        "web",
        live ->
            live.toBuilder()
                .editSpec(
                    s ->
                        s.editTemplate(
                            t -> t.editSpec(p -> p.putContainers("app", c -> c.image("shop:2")))))
                .build());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "{'op':'add','path':'/spec/template/spec/containers/0','value':{'name':'mesh','image':'mesh'}} | mesh proxy shop:2",
        "{'op':'remove','path':'/spec/template/spec/containers/0'} | shop:2"
      })
  void anEditStartsAgainFromWhatAnotherWriterLeft(String theirs, String images) {
    all(Deployment.class).create(Samples.read(DeploymentArgs.class, WEB));
    Requested requested = new Requested();
    requested.beforeNext(
        "PATCH .*", () -> all(Deployment.class).patch("web", json("[" + theirs + "]")));

    try (KubernetesClient own = requested.client(config()).build()) {
      Resources<Deployment> deployments =
          Resources.of(own, Deployment.class).inNamespace(namespace);
      var containers =
          bump(deployments).spec().orElseThrow().template().spec().orElseThrow().containers();
      int writes = requested.writes().size();
      bump(deployments);

      assertThat(containers).map(each -> each.image().get()).containsExactly(images.split(" ", -1));
      assertThat(containers.get(containers.size() - 1).args()).containsExactly("-v");
      assertThat(requested.writes()).as("after an edit that changes nothing").hasSize(writes);
    }
  }

  @Test
  void editsThatRunAtOnceLoseNothing() {
    all(ConfigMap.class)
        .create(Samples.read(ConfigMapArgs.class, "metadata: {name: c}\ndata: {count: '0'}"));
    UnaryOperator<ConfigMap> increment =
        map ->
            map.toBuilder()
                .putData("count", Integer.toString(Integer.parseInt(map.data().get("count")) + 1))
                .build();
    ExecutorService writers = Executors.newFixedThreadPool(6);

    IntStream.range(0, 30)
        .mapToObj(
            i ->
                CompletableFuture.runAsync(
                    () -> all(ConfigMap.class).edit("c", increment), writers))
        .toList()
        .forEach(CompletableFuture::join);
    writers.shutdown();

    assertThat(all(ConfigMap.class).get("c").orElseThrow().data()).containsEntry("count", "30");
    assertThatThrownBy(() -> all(ConfigMap.class).edit("none", increment))
        .isInstanceOf(StatusException.NotFound.class);
    assertThatThrownBy(
            () -> all(ConfigMap.class).edit("c", map -> map.toBuilder().putData("a b", "").build()))
        .isInstanceOf(StatusException.Invalid.class);
  }

  @Test
  void anEditThatTheServerWouldIgnoreInPartIsRefused() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo before = gizmos.create(Samples.gizmo("g", "size: 1"));
    UnaryOperator<Gizmo> status = gizmo -> gizmo.toBuilder().editStatus(s -> s.phase("Up")).build();
    UnaryOperator<Gizmo> both =
        gizmo -> status.apply(gizmo).toBuilder().editSpec(s -> s.size(2)).build();

    assertThatThrownBy(() -> gizmos.edit("g", both)).hasMessageContaining("editStatus");
    assertThatThrownBy(() -> gizmos.editStatus("g", both)).hasMessageContaining("only the status");
    assertThat(gizmos.get("g")).contains(before);
    assertThat(gizmos.editStatus("g", status).status().orElseThrow().phase()).contains("Up");
    Gizmo grown = gizmos.edit("g", live -> live.toBuilder().editSpec(s -> s.size(2)).build());
    assertThat(grown.metadata().generation()).contains(2L);
  }

  @Test
  void aFieldThatTheServerLacksIsRefusedUnlessTheCallerIsLenient() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    Gizmo live = gizmos.create(Samples.gizmo("g", "size: 1"));
    PatchBody unknown = json("[{'op':'add','path':'/encrypt','value':true}]");
    Gizmo later = unknown.applyTo(live);

    for (Runnable write :
        List.<Runnable>of(
            () -> gizmos.create(later.toArgs().toBuilder().editMetadata(m -> m.name("h")).build()),
            () -> gizmos.replace(later),
            () -> gizmos.replaceStatus(later),
            () -> gizmos.patch("g", unknown),
            () -> gizmos.edit("g", unknown::applyTo))) {
      assertThatThrownBy(write::run)
          .isInstanceOf(StatusException.class)
          .hasMessageContaining("unknown field");
    }
    assertThat(gizmos.lenient().patch("g", unknown)).isEqualTo(live);
  }

  @Test
  void deleteAllRefusesASelectorThatNarrowsNothing() {
    Resources<Gizmo> gizmos = all(Gizmo.class);
    gizmos.create(Samples.gizmo("g", "size: 1"));

    for (Resources<?> unnarrowed :
        List.of(
            gizmos.withLabels(" "),
            gizmos.withLabels(""),
            gizmos.withLabels(Selector.parse("")),
            gizmos.withFields(",").withFieldManager("m"),
            gizmos.withLabels("!absent").withLabels("\t"),
            all(ClusterRole.class).dryRun())) {
      assertThatThrownBy(unnarrowed::deleteAll).isInstanceOf(IllegalArgumentException.class);
    }
    assertThat(gizmos.withLabels(" ").list()).hasSize(1);
    gizmos.deleteAll();
    assertThat(gizmos.list()).isEmpty();
  }
}
