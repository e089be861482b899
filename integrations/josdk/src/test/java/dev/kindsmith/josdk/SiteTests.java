package dev.kindsmith.josdk;

import dev.kindsmith.K8sJson;
import dev.kindsmith.K8sObject;
import dev.kindsmith.KindRegistry;
import dev.kindsmith.PatchBody;
import dev.kindsmith.fabric8.OnCluster;
import dev.kindsmith.fabric8.Requested;
import dev.kindsmith.fabric8.Resources;
import dev.kindsmith.kubernetes.Kinds;
import dev.kindsmith.kubernetes.core.v1.ConfigMap;
import dev.kindsmith.kubernetes.core.v1.Namespace;
import dev.kindsmith.kubernetes.core.v1.NamespaceArgs;
import dev.kindsmith.meta.v1.DeleteOptionsArgs;
import dev.kindsmith.testing.FakeCluster;
import dev.kindsmith.tests.samples.Samples;
import dev.kindsmith.tests.support.Cluster;
import io.fabric8.kubernetes.client.Config;
import io.fabric8.kubernetes.client.KubernetesClient;
import io.fabric8.kubernetes.client.KubernetesClientBuilder;
import io.javaoperatorsdk.operator.Operator;
import io.javaoperatorsdk.operator.RegisteredController;
import io.javaoperatorsdk.operator.api.config.ConfigurationServiceOverrider;
import io.javaoperatorsdk.operator.api.reconciler.Reconciler;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;

/** The base of tests that run operators for the Site {@code s}, in a namespace of their own. */
abstract class SiteTests {
  enum Server {
    FAKE,
    REAL
  }

  static final String MANAGER = "ours";

  private static boolean isInstalled;

  final Requested requested = new Requested();
  private final List<Operator> operators = new ArrayList<>();
  private Path kubeconfig;

  FakeCluster fake;
  KubernetesClient client;
  String namespace;
  Operator operator;

  final void use(Server server) {
    if (server == Server.FAKE) {
      fake = FakeCluster.start(Kinds.ALL, KindRegistry.of(Site.class, Annex.class));
      kubeconfig = fake.kubeconfig();
    } else {
      kubeconfig = Cluster.get().kubeconfig();
      install();
    }
    client = new KubernetesClientBuilder().withConfig(config()).build();
    namespace = newNamespace();
  }

  private static synchronized void install() {
    try {
      if (!isInstalled) {
        OnCluster.install(Site.class);
        OnCluster.install(Annex.class);
        isInstalled = true;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @AfterEach
  final void stopAll() {
    operators.forEach(Operator::stop);
    if (client != null) {
      client.close();
    }
    if (fake != null) {
      fake.close();
    }
  }

  final Config config() {
    return Config.fromKubeconfig(kubeconfig.toFile());
  }

  final String newNamespace() {
    String name = "site-" + UUID.randomUUID();
    Resources.of(client, Namespace.class)
        .create(NamespaceArgs.builder().editMetadata(m -> m.name(name)).build());
    return name;
  }

  final RegisteredController<SitePrimary> start(Reconciler<SitePrimary> reconciler) {
    return start(reconciler, MANAGER, config(), options -> {});
  }

  final RegisteredController<SitePrimary> start(
      Reconciler<SitePrimary> reconciler,
      String manager,
      Config config,
      Consumer<ConfigurationServiceOverrider> settings) {
    KubernetesClient own = requested.client(config).build();
    operator = new Operator(settings.andThen(options -> options.withKubernetesClient(own)));
    operators.add(operator);
    RegisteredController<SitePrimary> controller =
        operator.register(reconciler, c -> c.settingNamespace(namespace).withFieldManager(manager));
    operator.start();
    return controller;
  }

  final <T extends K8sObject> Resources<T> all(Class<T> type) {
    return Resources.of(client, type).inNamespace(namespace).withFieldManager("user");
  }

  final Site site() {
    return all(Site.class).get("s").orElseThrow();
  }

  /** Creates the Site or replaces its spec, which is given as YAML. */
  final Site put(String spec) {
    SiteArgs args = Samples.read(SiteArgs.class, "metadata: {name: s}\nspec: {" + spec + "}");
    return all(Site.class).get("s").isEmpty()
        ? all(Site.class).create(args)
        : all(Site.class)
            .patch(
                "s",
                PatchBody.of(
                    "application/json-patch+json",
                    K8sJson.writeString(
                        List.of(Map.of("op", "add", "path", "/spec", "value", args.spec())))));
  }

  /** Sets the spec, and returns what the reconciler saw for it. */
  final String reconciled(String spec) {
    Optional<Long> generation = put(spec).metadata().generation();
    await(() -> site().status().flatMap(SiteStatus::observedGeneration).equals(generation));
    return saw();
  }

  final String saw() {
    return site().status().flatMap(SiteStatus::saw).orElse("");
  }

  /** The ConfigMaps' names, apart from the one that a real cluster puts in each namespace. */
  final List<String> maps() {
    return SiteReconciler.names(all(ConfigMap.class).list()).stream()
        .filter(name -> !name.startsWith("kube-"))
        .toList();
  }

  static void await(Callable<Boolean> condition) {
    Cluster.await("the operator", condition);
  }

  static PatchBody merge(String json) {
    return PatchBody.of("application/merge-patch+json", json.replace('\'', '"'));
  }

  static DeleteOptionsArgs orphaning() {
    return DeleteOptionsArgs.builder().propagationPolicy("Orphan").build();
  }
}
