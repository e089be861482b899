package dev.kindsmith.example.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.GenericResource;
import dev.kindsmith.K8sObject;
import dev.kindsmith.Manifests;
import dev.kindsmith.PatchBody;
import dev.kindsmith.Readiness;
import dev.kindsmith.fabric8.Requested;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.kubernetes.apps.v1.StatefulSet;
import dev.kindsmith.kubernetes.core.v1.Container;
import dev.kindsmith.kubernetes.core.v1.EnvVar;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaim;
import dev.kindsmith.kubernetes.core.v1.PersistentVolumeClaimArgs;
import dev.kindsmith.kubernetes.core.v1.PodTemplateSpec;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.kubernetes.policy.v1.PodDisruptionBudget;
import dev.kindsmith.meta.v1.Condition;
import dev.kindsmith.operator.Conditions;
import dev.kindsmith.operator.Finalizers;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the example operator must do, on a real server and on a fake one alike. */
abstract class DatabaseOperatorChecks {
  private static final String NAME = "shop";
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final String MONITORS = "podmonitors.monitoring.coreos.com";
  static final String MONITOR_CRD =
      """
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: podmonitors.monitoring.coreos.com}
      spec:
        group: monitoring.coreos.com
        scope: Namespaced
        names: {kind: PodMonitor, plural: podmonitors}
        versions:
          - name: v1
            served: true
            storage: true
            schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}
      """;

  private final Requested requested = new Requested();
  private Config config;
  private KubernetesClient client;
  private Operator operator;

  /** The way to a cluster that serves Databases, with a namespace that no other test uses. */
  abstract Config connect() throws IOException;

  /** Does what the cluster lacks the nodes or the controllers to do for the StatefulSet. */
  abstract void runPods();

  /** How many Databases the largest test has. */
  abstract int crowd();

  @BeforeEach
  final void start() throws IOException {
    // The SDK remembers for the whole process which CRDs exist.
    CRDPresentActivationCondition.clearState();
    config = connect();
    client = new KubernetesClientBuilder().withConfig(config).build();
    operator = startOperator();
  }

  /** The operator serves all namespaces, so a Database that stayed would join the next test. */
  @AfterEach
  final void stop() {
    all(Database.class).deleteAll();
    Cluster.await("the finalizers", () -> all(Database.class).list().isEmpty());
    operator.stop();
    client.close();
  }

  private Operator startOperator() {
    KubernetesClient own = requested.client(config).build();
    Operator started = Main.operator(options -> options.withKubernetesClient(own));
    started.start();
    return started;
  }

  final <T extends K8sObject> Resources<T> all(Class<T> type) {
    return Resources.of(client, type);
  }

  private <T extends K8sObject> T live(Class<T> type) {
    return all(type).get(NAME).orElseThrow();
  }

  private <T extends K8sObject> T await(Class<T> type, Predicate<T> test) {
    return all(type).awaitReady(NAME, test, PATIENCE);
  }

  private Database apply(String name, String spec) {
    return all(Database.class)
        .apply(
            Samples.read(
                DatabaseArgs.class, "metadata: {name: " + name + "}\nspec: {" + spec + "}"),
            "user");
  }

  private Database converge(String moreSpec) {
    apply(NAME, "version: 8, servers: 2, storage: 1024Mi, " + moreSpec);
    return await(
        Database.class,
        database -> {
          runPods();
          return Readiness.of(database).isReady();
        });
  }

  static PatchBody merge(String json) {
    return PatchBody.of("application/merge-patch+json", json.replace('\'', '"'));
  }

  /**
   * Each deletion causes a whole reconciliation, and the second cannot start until the first has
   * ended. They must write only what was deleted.
   */
  private void assertWritesNothingElse(int earlierWrites) {
    for (int i = 0; i < 2; i++) {
      all(PodDisruptionBudget.class).delete(NAME);
      await(PodDisruptionBudget.class, budget -> true);
    }
    assertThat(requested.writes().stream().skip(earlierWrites))
        .hasSize(2)
        .allMatch(write -> write.endsWith("/poddisruptionbudgets/" + NAME));
  }

  @Test
  void itConvergesAndThenWritesNothingEvenAfterARestart() {
    Database database = converge("");
    Secret password = live(Secret.class);

    assertThat(database.status().orElseThrow().readyServers()).contains(2);
    assertThat(
            List.of(
                password,
                live(Service.class),
                live(StatefulSet.class),
                live(PodDisruptionBudget.class)))
        .allMatch(owned -> Owners.isControlledBy(owned, database));
    assertThat(password.data()).containsOnlyKeys("password");
    assertThat(all(Event.class).list()).anyMatch(event -> event.reason().get().equals("Running"));
    assertWritesNothingElse(requested.writes().size());

    operator.stop();
    int beforeRestart = requested.writes().size();
    operator = startOperator();
    assertWritesNothingElse(beforeRestart);
    assertThat(live(Secret.class)).isEqualTo(password);
    assertThat(live(Database.class)).isEqualTo(database);
  }

  @Test
  void itRepairsDriftAndKeepsThePassword() {
    Database database = converge("");
    Secret password = live(Secret.class);

    all(Secret.class).patch(NAME, merge("{'metadata':{'labels':null}}"));
    all(Service.class)
        .patch(
            NAME,
            merge(
                "{'metadata':{'labels':{'team':'a'},'ownerReferences':null},'spec':{'selector':null}}"));
    all(StatefulSet.class).patch(NAME, merge("{'spec':{'replicas':3}}"));

    Service repaired = await(Service.class, service -> Owners.isControlledBy(service, database));
    assertThat(repaired.spec().orElseThrow().selector()).containsValue(NAME);
    assertThat(repaired.metadata().labels()).as("another's label").containsKey("team");
    await(StatefulSet.class, set -> set.spec().orElseThrow().replicas().orElseThrow() == 2);
    converge("maxUnavailable: 2");
    assertThat(live(Secret.class).data()).isEqualTo(password.data());
  }

  @Test
  void itSurvivesAConflictAndLosesNoOtherWrite() {
    String theirs =
        "{'status':{'conditions':[{'type':'BackedUp','status':'True','reason':'Done','message':'',"
            + "'lastTransitionTime':'2020-01-01T00:00:00Z'}]}}";
    requested.beforeNext(
        "PATCH .*/databases/shop/status",
        () -> all(Database.class).patchStatus(NAME, merge(theirs)));

    Database database = converge("");

    assertThat(requested.responses()).anyMatch(response -> response.code() == 409);
    assertThat(Conditions.of(database).toList())
        .map(Condition::type)
        .containsExactlyInAnyOrder("BackedUp", "Ready");
    assertWritesNothingElse(requested.writes().size());
  }

  @Test
  void aUserOverridesThePodTemplate() {
    converge(
        """
        podTemplate: {metadata: {labels: {team: a, operator.example.com/database: other}},
          spec: {containers: [{name: exporter, image: metrics},
            {name: valkey, env: [{name: TZ, value: UTC}], resources: {limits: {cpu: 2000m}}}]}}
        """);

    PodTemplateSpec pod = live(StatefulSet.class).spec().orElseThrow().template();
    List<Container> containers = pod.spec().orElseThrow().containers();
    assertThat(pod.metadata().orElseThrow().labels()).containsValues("a", NAME);
    assertThat(containers)
        .map(each -> each.image().get())
        .containsExactly("valkey/valkey:8", "metrics");
    assertThat(containers.get(0).env())
        .map(EnvVar::name)
        .containsExactly("DATABASE", "PASSWORD", "TZ");
    assertWritesNothingElse(requested.writes().size());
  }

  @Test
  void shardsComeAndGoWithTheSpec() {
    assertThat(converge("shards: 3").status().orElseThrow().readyServers()).contains(6);
    assertThat(names(StatefulSet.class)).containsExactly("shop", "shop-s1", "shop-s2");

    assertThat(converge("shards: 2").status().orElseThrow().readyServers()).contains(4);
    assertThat(names(StatefulSet.class)).containsExactly("shop", "shop-s1");
  }

  private List<String> names(Class<? extends K8sObject> kind) {
    return all(kind).listMetadata().stream().map(each -> each.name().orElseThrow()).toList();
  }

  @Test
  void itWaitsForTheUsersSecretAndFollowsIt() {
    apply(NAME, "version: 8, servers: 1, storage: 1Gi, passwordSecret: mine");
    await(
        Database.class,
        database -> Readiness.of(database).reason().contains("The Secret mine does not exist"));
    assertThat(names(StatefulSet.class)).isEmpty();

    for (String password : List.of("first", "second")) {
      Secret mine =
          all(Secret.class)
              .apply(
                  Samples.read(
                      SecretArgs.class,
                      "metadata: {name: mine}\nstringData: {password: " + password + "}"),
                  "user");
      await(
          StatefulSet.class,
          set ->
              set.spec()
                  .orElseThrow()
                  .template()
                  .metadata()
                  .orElseThrow()
                  .annotations()
                  .containsValue(mine.metadata().resourceVersion().orElseThrow()));
      assertThat(all(Secret.class).list()).containsExactly(mine);
    }
  }

  @Test
  void itMakesAMonitorOnlyWhereThatKindIsInstalled() {
    if (monitorCrds().get(MONITORS).isEmpty()) {
      converge("metricsPort: metrics");
      assertThat(requested.all()).noneMatch(request -> request.contains("/apis/monitoring"));
      installMonitors();
    }

    converge("metricsPort: other");
    assertThat(live(PodMonitor.class).spec().podMetricsEndpoints().get(0).port()).contains("other");
    converge("");
    assertThat(names(PodMonitor.class)).isEmpty();
  }

  private Resources<GenericResource> monitorCrds() {
    return Resources.ofKind(client, "apiextensions.k8s.io/v1", "CustomResourceDefinition");
  }

  /** Other tests on a shared server apply the whole CRD with kubectl, so this uses that manager. */
  private void installMonitors() {
    monitorCrds()
        .apply(GenericResource.of(Manifests.reader().parse(MONITOR_CRD).get(0)), "kubectl");
    monitorCrds().awaitReady(MONITORS);
    CRDPresentActivationCondition.clearState();
  }

  @Test
  void killedMidwayThroughManyDatabasesItEndsRightAndThenWritesNothing() {
    int count = crowd();
    operator.stop();
    IntStream.range(1, count)
        .forEach(
            i -> apply("db" + i, "version: 8, servers: 1, storage: 1Gi, shards: " + (1 + i % 2)));
    apply(NAME, "version: 8, servers: 1, storage: 1Gi");
    Operator doomed = startOperator();
    Cluster.await("half of the work", () -> names(Secret.class).size() >= count / 2);
    doomed.getKubernetesClient().close();
    doomed.stop();
    List<Secret> passwords = all(Secret.class).list();

    operator = startOperator();
    Cluster.await(
        "every Database",
        () -> {
          runPods();
          return all(Database.class).list().stream().allMatch(each -> Readiness.of(each).isReady());
        });

    assertThat(all(Secret.class).list()).hasSize(count).containsAll(passwords);
    assertThat(names(StatefulSet.class)).hasSize(count + count / 2);
    assertThat(names(Service.class)).hasSize(count);
    assertThat(names(PodDisruptionBudget.class)).hasSize(count);
    operator.stop();
    int writes = requested.writes().size();
    operator = startOperator();
    assertWritesNothingElse(writes);
  }

  @Test
  void theRulesRefuseWhatCouldNotWork() {
    apply(NAME, "version: 8, servers: 1, storage: 1Gi");

    refuses(NAME, "version: 7, servers: 1, storage: 1Gi", "an older version cannot read the data");
    refuses(NAME, "version: 8, servers: 1, storage: 2Gi", "is immutable");
    refuses(
        NAME, "version: 8, servers: 1, storage: 1Gi, maxUnavailable: 2", "cannot exceed servers");
    refuses("a.b", "version: 8, servers: 1, storage: 1Gi", "the name must suit a Service");
  }

  private void refuses(String name, String spec, String message) {
    assertThatThrownBy(() -> apply(name, spec))
        .isInstanceOf(StatusException.Invalid.class)
        .hasMessageContaining(message);
  }

  @Test
  void deletionTakesTheDataAndLeavesAnothersFinalizer() {
    for (String owner : List.of(NAME, "other")) {
      all(PersistentVolumeClaim.class)
          .create(
              Samples.read(
                  PersistentVolumeClaimArgs.class,
                  """
                  metadata: {name: %1$s, labels: {operator.example.com/database: %1$s}}
                  spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
                  """
                      .formatted(owner)));
    }
    String theirs = "example.com/theirs";
    all(Database.class).patch(NAME, Finalizers.add(converge(""), theirs));

    all(Database.class).delete(NAME);

    Database held =
        await(Database.class, each -> each.metadata().finalizers().equals(List.of(theirs)));
    assertThat(all(PersistentVolumeClaim.class).listMetadata())
        .filteredOn(claim -> claim.deletionTimestamp().isEmpty())
        .map(claim -> claim.name().orElseThrow())
        .containsExactly("other");
    all(Database.class).patch(NAME, Finalizers.remove(held, theirs));
  }
}
