package dev.kindsmith.josdk;

import static dev.kindsmith.josdk.SiteReconciler.names;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kindsmith.Selector;
import dev.kindsmith.annotation.K8sResource;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.fabric8.StatusException;
import dev.kindsmith.josdk.SiteReconciler.Pages;
import dev.kindsmith.josdk.SiteReconciler.Target;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.ServiceAccount;
import dev.kindsmith.kubernetes.core.v1.ServiceAccountArgs;
import dev.kindsmith.kubernetes.rbac.v1.Role;
import dev.kindsmith.kubernetes.rbac.v1.RoleArgs;
import dev.kindsmith.kubernetes.rbac.v1.RoleBinding;
import dev.kindsmith.kubernetes.rbac.v1.RoleBindingArgs;
import dev.kindsmith.operator.Owners;
import dev.kindsmith.testing.ApiVerb;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.RegisteredController;
import io.javaoperatorsdk.operator.api.reconciler.Context;
import io.javaoperatorsdk.operator.api.reconciler.EventSourceContext;
import io.javaoperatorsdk.operator.api.reconciler.Workflow;
import io.javaoperatorsdk.operator.api.reconciler.dependent.Dependent;
import io.javaoperatorsdk.operator.processing.dependent.workflow.CRDPresentActivationCondition;
import io.javaoperatorsdk.operator.processing.event.ResourceID;
import io.javaoperatorsdk.operator.processing.event.source.EventSource;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.net.URL;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The SDK's conditions and settings have their usual effect on our dependents and sources. */
class SdkContractTest extends SiteTests {
  @K8sResource(group = "josdk.example.com", version = "v1")
  interface NeverInstalledDef {}

  static final class Present extends OwnedResource<Annex, Site> {
    @Override
    protected AnnexArgs desired(Site site, Context<?> context) {
      return Samples.read(AnnexArgs.class, "metadata: {name: a}\nspec: {}");
    }
  }

  static final class Absent extends OwnedResource<NeverInstalled, Site> {
    @Override
    protected NeverInstalledArgs desired(Site site, Context<?> context) {
      throw new IllegalStateException("It is not active.");
    }
  }

  @Workflow(
      dependents = {
        @Dependent(type = Present.class, activationCondition = CRDPresentActivationCondition.class),
        @Dependent(type = Absent.class, activationCondition = CRDPresentActivationCondition.class)
      })
  static final class Conditional extends SiteReconciler {
    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return List.of(
          names(Dependents.list(context, Present.class)), Dependents.list(context, Absent.class));
    }
  }

  @OnBothServers
  void aDependentIsActiveIfItsCrdIsPresent(Server server) throws IOException {
    use(server);
    if (server == Server.FAKE) {
      Resources.ofKind(client, "apiextensions.k8s.io/v1", "CustomResourceDefinition")
          .apply(OnCluster.crdOf(Annex.class), "user");
    }
    start(new Conditional());

    assertThat(reconciled("")).isEqualTo("[[a], []]");
    assertThat(new Present().resourceType()).isEqualTo(Annex.class);
    all(Annex.class).delete("a");
    await(() -> all(Annex.class).get("a").isPresent());
  }

  @Workflow(
      dependents = {
        @Dependent(type = Pages.class, useEventSourceWithName = "maps"),
        @Dependent(type = Target.class, useEventSourceWithName = "maps")
      })
  static final class Sharing extends SiteReconciler {
    private final boolean hasSource;

    Sharing(boolean hasSource) {
      this.hasSource = hasSource;
    }

    @Override
    public List<EventSource<?, SitePrimary>> prepareEventSources(
        EventSourceContext<SitePrimary> context) {
      return hasSource
          ? List.of(
              ObjectEventSource.of(
                  "maps", context, ConfigMap.class, Selector.parse(""), Sharing::owner))
          : List.of();
    }

    private static Set<ResourceID> owner(ConfigMap map) {
      return Owners.controllerOf(map).stream()
          .map(owner -> new ResourceID(owner.name(), map.metadata().namespace().orElseThrow()))
          .collect(Collectors.toSet());
    }

    @Override
    Object saw(Site site, Context<SitePrimary> context) {
      return names(context.getSecondaryResourcesAsStream(ConfigMap.class).toList()).stream()
          .sorted()
          .toList();
    }
  }

  @OnBothServers
  void dependentsUseTheSourceThatTheyName(Server server) {
    use(server);
    for (boolean hasSource : List.of(true, false)) {
      int earlier = requested.responses().size();
      start(new Sharing(hasSource));

      assertThat(reconciled("target: t, names: [a, b]")).isEqualTo("[a, b, t]");
      assertThat(reconciled("target: t, names: [c]")).isEqualTo("[c, t]");

      assertThat(
              requested.responses().stream()
                  .skip(earlier)
                  .map(response -> response.request().uri()))
          .filteredOn(
              uri ->
                  uri.toString().matches(".*/configmaps\\?.*limit=.*")
                      && !uri.getQuery().contains("watch="))
          .hasSize(1);
      operator.stop();
    }
  }

  @Workflow(dependents = @Dependent(type = Pages.class))
  static final class WithPages extends SiteReconciler {}

  private boolean isHealthy() {
    return operator.getRuntimeInfo().allEventSourcesAreHealthy();
  }

  private void grant(String in, String resource) {
    all(Role.class)
        .inNamespace(in)
        .create(
            Samples.read(
                RoleArgs.class,
                "metadata: {name: %s}\nrules: [{apiGroups: ['*'], resources: [%1$s, %1$s/status, %1$s/finalizers], verbs: ['*']}]"
                    .formatted(resource)));
    all(RoleBinding.class)
        .inNamespace(in)
        .create(
            Samples.read(
                RoleBindingArgs.class,
                """
                metadata: {name: %s}
                roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: %1$s}
                subjects: [{kind: ServiceAccount, name: op, namespace: %s}]
                """
                    .formatted(resource, namespace)));
  }

  @Test
  void aForbiddenNamespaceStopsNoOtherAndIsTakenUpOnceItIsAllowed() {
    use(Server.REAL);
    String home = namespace;
    String denied = newNamespace();
    all(ServiceAccount.class)
        .create(Samples.read(ServiceAccountArgs.class, "metadata: {name: op}"));
    grant(home, "configmaps");
    grant(home, "sites");
    grant(denied, "sites");
    Config limited = config();
    limited.setOauthToken(
        client
            .serviceAccounts()
            .inNamespace(home)
            .withName("op")
            .tokenRequest()
            .getStatus()
            .getToken());
    try (KubernetesClient probe = new KubernetesClientBuilder().withConfig(limited).build()) {
      await(() -> isAllowed(() -> Resources.of(probe, Site.class).inNamespace(denied).list()));
    }
    RegisteredController<SitePrimary> controller =
        start(new WithPages(), MANAGER, limited, options -> {});

    controller.changeNamespaces(home, denied);

    assertThat(reconciled("names: [a]")).isEqualTo("ok");
    assertThat(isHealthy()).isFalse();
    grant(denied, "configmaps");
    await(this::isHealthy);
    namespace = denied;
    assertThat(reconciled("names: [b]")).isEqualTo("ok");
  }

  private static boolean isAllowed(Runnable request) {
    try {
      request.run();
      return true;
    } catch (StatusException.Forbidden notYet) {
      return false;
    }
  }

  @Test
  void aFailedFirstListStopsTheOperatorUnlessItIsToldToGoOn() throws IOException {
    use(Server.FAKE);
    AtomicBoolean isDenied = new AtomicBoolean(true);
    for (int i = 0; i < 100; i++) {
      fake.failNext(request -> isDenied.get() && request.is(ApiVerb.LIST, ConfigMap.class), 403);
    }

    assertThatThrownBy(() -> start(new WithPages()))
        .hasRootCauseInstanceOf(StatusException.Forbidden.class);
    operator.getKubernetesClient().close();
    start(
        new WithPages(),
        MANAGER,
        config(),
        options -> options.withStopOnInformerErrorDuringStartup(false));

    assertThat(probes(Duration.ofDays(1))).containsExactly(503, 503);
    assertThat(reconciled("names: [a]")).isEqualTo("ok");
    isDenied.set(false);
    await(this::isHealthy);
    assertThat(probes(Duration.ofDays(1))).containsExactly(200, 200);
    operator = new Operator(options -> options.withKubernetesClient(client));
    assertThat(probes(Duration.ofDays(1))).as("before the start").containsExactly(200, 503);
    assertThat(probes(Duration.ZERO)).as("after a start that failed").containsExactly(503, 503);
  }

  /** The answers to the liveness probe and the readiness probe. */
  private List<Integer> probes(Duration toStart) throws IOException {
    List<Integer> codes = new ArrayList<>();
    try (HealthServer health =
        new HealthServer(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), operator, toStart)) {
      for (String path : List.of("/healthz", "/readyz")) {
        URL url = URI.create("http://127.0.0.1:" + health.port() + path).toURL();
        codes.add(((HttpURLConnection) url.openConnection(Proxy.NO_PROXY)).getResponseCode());
      }
    }
    return codes;
  }

  @Test
  void aListThatHangsEndsAtTheCacheSyncTimeout() {
    use(Server.FAKE);
    CompletableFuture<Void> answer = new CompletableFuture<>();
    requested.beforeNext("GET .*/configmaps", answer::join);
    try {
      assertThatThrownBy(
              () ->
                  start(
                      new WithPages(),
                      MANAGER,
                      config(),
                      options -> options.withCacheSyncTimeout(Duration.ofSeconds(3))))
          .hasStackTraceContaining("The cache of configmaps was not full after PT3S");
    } finally {
      answer.complete(null);
      operator.getKubernetesClient().close();
    }
  }

  @Test
  void aReconnectIsNotUnhealthy() {
    use(Server.FAKE);
    EventSource<?, ?> ours =
        (EventSource<?, ?>)
            start(new WithPages())
                .getControllerHealthInfo()
                .eventSourceHealthIndicators()
                .get(Pages.class.getName());
    reconciled("names: [a]");

    fake.closeWatches();
    all(ConfigMap.class).delete("a");

    await(
        () -> {
          assertThat(ours.getStatus().name()).isEqualTo("HEALTHY");
          return maps().contains("a");
        });
  }

  @Test
  void aPlainClientListsAPrimaryThatIsPastJacksonsLimits() {
    use(Server.REAL);
    String wide =
        "{'metadata':{'name':'wide'},'apiVersion':'josdk.example.com/v1','kind':'Site','spec':{}}";
    String path = "/apis/josdk.example.com/v1/namespaces/" + namespace + "/sites";
    Cluster.get().send("POST", path, wide.replace('\'', '"')).ok();
    String status = "{\"status\":{\"stuck\":{\"" + "k".repeat(60_000) + "\":\"v\"}}}";
    Cluster.get().send("PATCH", path + "/wide/status", "application/merge-patch+json", status).ok();
    try {
      start(new SiteReconciler());

      assertThat(reconciled("")).isEqualTo("ok");
    } finally {
      Cluster.get().send("DELETE", path + "/wide").ok();
    }
  }
}
