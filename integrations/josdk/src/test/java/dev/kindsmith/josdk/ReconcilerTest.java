package dev.kindsmith.josdk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kindsmith.PatchBody;
import dev.kindsmith.annotation.K8sPrimary;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Requested;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ConfigMapArgs;
import dev.kindsmith.kubernetes.core.v1.Event;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.Secret;
import dev.kindsmith.kubernetes.core.v1.SecretArgs;
import dev.kindsmith.kubernetes.core.v1.Service;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.RegisteredController;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReconcilerTest extends OnCluster {
  private static boolean isInstalled;

  private final Requested requested = new Requested();
  private final ShopReconciler reconciler = new ShopReconciler();
  private KubernetesClient own;
  private Operator operator;

  @BeforeEach
  void prepare() throws IOException {
    if (!isInstalled) {
      install(Shop.class);
      isInstalled = true;
    }
    own = requested.client(config()).withKubernetesSerialization(Primary.serialization()).build();
    operator = new Operator(options -> options.withKubernetesClient(own));
  }

  @AfterEach
  void stop() {
    operator.stop();
  }

  private RegisteredController<ShopPrimary> start() {
    var controller = operator.register(reconciler, config -> config.settingNamespace(namespace));
    operator.start();
    return controller;
  }

  private String path(String name) {
    return "/apis/josdk.example.com/v1/namespaces/" + namespace + "/shops/" + name;
  }

  private void put(String name, String spec) {
    String json =
        "{'apiVersion':'josdk.example.com/v1','kind':'Shop','metadata':{'name':'%s'},'spec':{%s}}"
            .formatted(name, spec)
            .replace('\'', '"');
    cluster
        .send("PATCH", path(name) + "?fieldManager=user", "application/apply-patch+yaml", json)
        .ok();
  }

  private void awaitPhase(String name, String part) {
    Cluster.await(
        name + " in the phase " + part,
        () -> cluster.send("GET", path(name)).json().at("/status/phase").asText().contains(part));
  }

  private static PatchBody merge(String json) {
    return PatchBody.of("application/merge-patch+json", json.replace('\'', '"'));
  }

  @Test
  void aDependentWaitsForReadinessAndGoesWithItsPrecondition() {
    start();
    put("s", "'hasSign':true");
    awaitPhase("s", "0 keys");
    assertThat(all(ConfigMap.class).get("s-sign")).isEmpty();

    Service door =
        all(Service.class)
            .patchStatus("s", merge("{'status':{'loadBalancer':{'ingress':[{'ip':'10.0.0.1'}]}}}"));
    ConfigMap sign = all(ConfigMap.class).awaitReady("s-sign");
    assertThat(sign.data()).containsEntry("address", door.spec().orElseThrow().clusterIP().get());
    assertThat(Owners.isControlledBy(sign, all(Shop.class).get("s").orElseThrow())).isTrue();

    put("s", "'hasSign':false");
    Cluster.await("the sign to go", () -> all(ConfigMap.class).get("s-sign").isEmpty());
    assertThat(all(ConfigMap.class).get("s")).as("another dependent of the kind").isPresent();
    assertThat(operator.getRuntimeInfo().allEventSourcesAreHealthy()).isTrue();
  }

  @Test
  void anObjectIsReclaimedButNeverTakenFromAnotherController() {
    ConfigMap other = all(ConfigMap.class).create(Samples.configMap("other"));
    ConfigMap taken =
        all(ConfigMap.class).create(Owners.withController(Samples.configMap("taken"), other));
    start();
    put("free", "");
    put("taken", "");

    awaitPhase("free", "0 keys");
    awaitPhase("taken", "failed: Cannot take over the ConfigMap taken.");
    assertThat(all(ConfigMap.class).get("taken")).contains(taken);
    ConfigMap made = all(ConfigMap.class).get("free").orElseThrow();
    assertThat(Owners.controllerOf(made)).isPresent();

    all(ConfigMap.class)
        .patch("free", merge("{'metadata':{'labels':null,'ownerReferences':null}}"));
    Cluster.await(
        "its label and owner",
        () -> Owners.controllerOf(all(ConfigMap.class).get("free").orElseThrow()).isPresent());
  }

  @Test
  void eachReconciliationSeesTheStatusThatTheLastOneWrote() {
    start();
    put("s", "'fault':'counts'");

    awaitPhase("s", "+".repeat(20));
    assertThat(requested.responses()).noneMatch(response -> response.code() == 409);
    assertThat(requested.writes()).filteredOn(write -> write.contains("/configmaps")).hasSize(1);
  }

  @Test
  void anErrorReachesTheStatusAndNoEditIsLostInSilence() {
    start();
    put("throws", "'fault':'throws'");
    put("edits", "'fault':'edits'");

    awaitPhase("throws", "failed: on purpose");
    awaitPhase("edits", "may change only the status");
    assertThat(all(Shop.class).get("edits").orElseThrow().metadata().labels()).isEmpty();
  }

  @Test
  void anUnreadablePrimaryIsReportedAndStopsNothing() {
    put("misfit", "'size':'large'");
    put("deep", "'more':" + "[".repeat(1100) + "]".repeat(1100));
    put("wide", "");
    String wide = "{\"spec\":{\"" + "k".repeat(60_000) + "\":1}}";
    cluster.send("PATCH", path("wide"), "application/merge-patch+json", wide).ok();
    start();
    put("later", "'size':1.5");
    put("fine", "'size':2");

    awaitPhase("fine", "0 keys");
    var reports = all(Event.class).withFields("reason=Unreadable");
    for (String name : List.of("misfit", "later", "wide")) {
      Cluster.await(
          name, () -> !reports.withFields("involvedObject.name=" + name).list().isEmpty());
    }
    assertThat(
            reports.withFields("involvedObject.name=misfit").list().get(0).message().orElseThrow())
        .contains("spec.size");

    put("misfit", "'size':3");
    awaitPhase("misfit", "0 keys");
    assertThat(all(ConfigMap.class).get("misfit").orElseThrow().data()).containsEntry("size", "3");

    cluster.send("DELETE", path("later")).ok();
    put("later", "'size':4");
    Cluster.await("the finalizer to go", () -> cluster.send("GET", path("later")).code() == 404);
    assertThat(reconciler.cleaned).isNotEmpty().allMatch(shop -> shop.spec().size().get() == 4);
  }

  @Test
  void otherObjectsAreWatchedInWhicheverNamespacesTheControllerHas() {
    RegisteredController<ShopPrimary> controller = start();
    namespace = cluster.newNamespace();
    controller.changeNamespaces(namespace);
    put("s", "");
    awaitPhase("s", "0 keys");

    all(Secret.class)
        .create(Samples.read(SecretArgs.class, "metadata: {name: k, labels: {shop: s}}"));
    awaitPhase("s", "1 keys");
    all(Secret.class).patch("k", merge("{'metadata':{'labels':{'shop':'another'}}}"));
    awaitPhase("s", "0 keys");
    assertThat(requested.all()).doesNotContain("GET /api/v1/secrets", "GET /api/v1/configmaps");
  }

  /** Imported, built in, cluster-scoped and in the core group. */
  @K8sPrimary({Namespace.class, Secret.class})
  @Workflow(dependents = @Dependent(type = Greeting.class))
  static final class NamespaceReconciler extends PrimaryReconciler<NamespacePrimary, Namespace> {
    @Override
    protected Namespace reconcile(Namespace object, Context<NamespacePrimary> context) {
      return object;
    }
  }

  static final class Greeting extends OwnedResource<ConfigMap, Namespace> {
    @Override
    protected ConfigMapArgs desired(Namespace home, Context<?> context) {
      return Samples.configMap("hello").toBuilder()
          .editMetadata(m -> m.namespace(home.metadata().name().orElseThrow()))
          .build();
    }
  }

  static final class SecretReconciler extends PrimaryReconciler<SecretPrimary, Secret> {
    final List<Secret> seen = new CopyOnWriteArrayList<>();
    final List<String> printed = new CopyOnWriteArrayList<>();

    @Override
    protected Secret reconcile(Secret object, Context<SecretPrimary> context) {
      printed.add(context.getPrimaryResource().toString());
      seen.add(object);
      return object;
    }
  }

  @Test
  void aBuiltInKindIsAPrimaryAndStaysFabric8sOwn() {
    all(Namespace.class)
        .patch(namespace, merge("{'metadata':{'labels':{'greet':'" + namespace + "'}}}"));
    Secret secret =
        all(Secret.class)
            .create(Samples.read(SecretArgs.class, "metadata: {name: k}\nstringData: {a: b}"));
    SecretReconciler secrets = new SecretReconciler();
    operator.register(new NamespaceReconciler(), c -> c.withLabelSelector("greet=" + namespace));
    operator.register(secrets, config -> config.settingNamespace(namespace));
    operator.start();

    all(ConfigMap.class).awaitReady("hello");
    all(ConfigMap.class).delete("hello");
    all(ConfigMap.class).awaitReady("hello");
    Cluster.await("the Secret", () -> !secrets.seen.isEmpty());
    assertThat(secrets.seen).containsOnly(secret);
    assertThat(secrets.printed).containsOnly("Secret " + namespace + "/k");
    assertThat(own.secrets().inNamespace(namespace).list().getItems().get(0).getData())
        .containsKey("a");
  }
}
