package dev.kindsmith.tests.shipping;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Readiness;
import dev.kindsmith.example.operator.Database;
import dev.kindsmith.example.operator.DatabaseArgs;
import dev.kindsmith.example.operator.Main;
import dev.kindsmith.example.operator.PodMonitor;
import dev.kindsmith.fabric8.Requested;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaimArgs;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.api.config.LeaderElectionConfigurationBuilder;
import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.function.Supplier;

/** The whole life of one Database, in which the example operator uses each of its rules. */
final class ExampleRun implements AutoCloseable {
  static final String FOLDER = "META-INF/kindsmith/operators/databases/";

  private static final String MONITORS =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: podmonitors.monitoring.coreos.com}
      spec:
        group: monitoring.coreos.com
        scope: Namespaced
        names: {kind: PodMonitor, plural: podmonitors}
        versions:
          - {name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}
      """;
  private static final String DATABASE =
      """
      metadata: {name: shop}
      spec:
        {version: 8, servers: 1, shards: %d, storage: 1Gi, passwordSecret: %s, metricsPort: metrics,
         podTemplate: {spec: {containers: [{name: exporter, image: e, ports: [{name: metrics, containerPort: 9121}]}]}}}
      """;

  private final Requested requested = new Requested();
  private final KubernetesClient admin;
  private final KubernetesClient own;
  private final Operator operator;

  /** The administrator's namespace is the one in which the Database lives. */
  ExampleRun(Config administrator, Config account) {
    CRDPresentActivationCondition.clearState();
    admin = new KubernetesClientBuilder().withConfig(administrator).build();
    own = requested.client(account).build();
    var election =
        LeaderElectionConfigurationBuilder.aLeaderElectionConfiguration("databases")
            .withExitOnStopLeading(false)
            .build();
    operator =
        Main.operator(
            options -> options.withKubernetesClient(own).withLeaderElectionConfiguration(election));
  }

  static String file(String name) throws IOException {
    try (InputStream text =
        Objects.requireNonNull(Main.class.getResourceAsStream("/" + FOLDER + name), name)) {
      return new String(text.readAllBytes(), UTF_8);
    }
  }

  <T extends K8sObject> Resources<T> all(Class<T> type) {
    return Resources.of(admin, type).withFieldManager("user");
  }

  /** Throws an AssertionError as soon as the operator is refused anything. */
  void run() {
    Resources<GenericResource> crds =
        Resources.ofKind(admin, "apiextensions.k8s.io/v1", "CustomResourceDefinition");
    crds.awaitReady(
        crds.apply(GenericResource.of(Manifests.reader().parse(MONITORS).get(0)), "user")
            .metadata()
            .name()
            .orElseThrow());
    all(Secret.class)
        .create(
            Samples.read(SecretArgs.class, "metadata: {name: mine}\nstringData: {password: p}"));
    all(PersistentVolumeClaim.class)
        .create(
            Samples.read(
                PersistentVolumeClaimArgs.class,
                """
                metadata: {name: data, labels: {operator.example.com/database: shop}}
                spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                """));
    try {
      operator.start();
    } catch (RuntimeException e) {
      throw new AssertionError("The operator cannot start.", e);
    }
    converge(2, "null");
    converge(1, "mine");
    await(
        () ->
            all(Event.class).list().stream()
                .anyMatch(event -> event.reason().orElse("").equals("Running")));
    assertThat(all(StatefulSet.class).list()).hasSize(1);
    assertThat(all(Secret.class).list()).hasSize(1);
    assertThat(all(PodMonitor.class).list()).hasSize(1);
    assertThat(all(Database.class).get("shop").orElseThrow().metadata().labels())
        .containsValue("8");

    all(Database.class).delete("shop");
    await(() -> all(Database.class).list().isEmpty());
    assertThat(all(PersistentVolumeClaim.class).listMetadata())
        .allMatch(claim -> claim.deletionTimestamp().isPresent());
  }

  private void converge(int shards, String passwordSecret) {
    all(Database.class)
        .apply(
            Samples.read(
                DatabaseArgs.class,
                DATABASE.formatted(shards, passwordSecret).replace("passwordSecret: null,", "")),
            "user");
    await(
        () -> {
          all(StatefulSet.class).list().forEach(this::playItsController);
          return Readiness.of(all(Database.class).get("shop").orElseThrow()).isReady();
        });
  }

  private void playItsController(StatefulSet set) {
    String status =
        "{'status':{'observedGeneration':%d,'replicas':1,'readyReplicas':1,'currentReplicas':1}}";
    try {
      all(StatefulSet.class)
          .patchStatus(
              set.metadata().name().orElseThrow(),
              PatchBody.of(
                  "application/merge-patch+json",
                  status.formatted(set.metadata().generation().orElseThrow()).replace('\'', '"')));
    } catch (StatusException.NotFound pruned) {
      // The operator has just deleted this shard.
    }
  }

  private void await(Supplier<Boolean> condition) {
    Cluster.await(
        "the operator",
        () -> {
          boolean holds = condition.get();
          assertThat(requested.responses())
              .filteredOn(response -> response.code() == 403)
              .map(response -> response.request().uri())
              .isEmpty();
          return holds;
        });
  }

  @Override
  public void close() {
    operator.stop();
    own.close();
    admin.close();
  }
}
