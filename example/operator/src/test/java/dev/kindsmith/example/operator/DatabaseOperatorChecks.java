package dev.kindsmith.example.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.K8sObject;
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
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** What the example operator must do, on a real server and on a fake one alike. */
abstract class DatabaseOperatorChecks {
  private static final String NAME = "shop";
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Requested requested = new Requested();
  private Config config;
  private KubernetesClient client;
  private Operator operator;

  /** The way to a cluster that serves Databases, with a namespace that no other test uses. */
  abstract Config connect() throws IOException;

  /** Does what the cluster lacks the nodes or the controllers to do for the StatefulSet. */
  abstract void runPods();

  @BeforeEach
  final void start() throws IOException {
    config = connect();
    client = new KubernetesClientBuilder().withConfig(config).build();
    operator = Main.start(requested.client(config));
  }

  /** The operator serves all namespaces, so a Database that stayed would join the next test. */
  @AfterEach
  final void stop() {
    all(Database.class).deleteAll();
    Cluster.await("the finalizers", () -> all(Database.class).list().isEmpty());
    operator.stop();
    client.close();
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
    operator = Main.start(requested.client(config));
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
